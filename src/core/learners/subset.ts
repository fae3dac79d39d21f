import type { Dataset, Rows } from "./learner";

/** The rows for which `wanted` holds. */
export function rowsWhere(rowCount: number, wanted: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(rowCount);
  let count = 0;
  for (let row = 0; row < rowCount; row++) if (wanted(row)) rows[count++] = row;
  return rows.subarray(0, count);
}

export function pick(values: Float64Array, rows: Int32Array): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]];
  return picked;
}

/** A copy of some rows. */
export function subsetOf(data: Dataset, rows: Int32Array): Dataset {
  return {
    ...data,
    rowCount: rows.length,
    columns: data.columns.map((column) => pick(column, rows)),
    labels: rows.map((row) => data.labels[row]),
    weights: pick(data.weights, rows),
  };
}

/** A view of the rows from `start` up to `end`. */
export function rowsBetween({ columns }: Rows, start: number, end: number): Rows {
  return { rowCount: end - start, columns: columns.map((column) => column.subarray(start, end)) };
}
