import { eachBlock } from "../blocks";
import { type Cells, type Confusion, confusionOf } from "./confusion";

/** Up to this many cells, counting straight into a grid is quickest. */
const MOST_GRID_CELLS = 1 << 16;

/** A pair of classes per case. A negative actual class skips the case; a negative prediction is a blank one. */
interface Cases {
  readonly actual: Int32Array;
  readonly predicted: Int32Array;
  readonly weights?: Float64Array;
}

function emptyCells(size: number): Cells {
  return { rows: new Int32Array(size), columns: new Int32Array(size), counts: new Float64Array(size) };
}

function firstCells({ rows, columns, counts }: Cells, size: number): Cells {
  return { rows: rows.slice(0, size), columns: columns.slice(0, size), counts: counts.slice(0, size) };
}

function addToGrid(
  grid: Float64Array,
  width: number,
  actual: Int32Array,
  predicted: Int32Array,
  weights: Float64Array | undefined,
  start: number,
  end: number,
): void {
  for (let at = start; at < end; at++) {
    const row = actual[at];
    const column = predicted[at];
    if (row >= 0) grid[(Math.imul(row, width) + (column < 0 ? width - 1 : column)) | 0] += weights?.[at] ?? 1;
  }
}

function tallyInGrid({ actual, predicted, weights }: Cases, classCount: number): Cells {
  const width = classCount + 1;
  const grid = new Float64Array(classCount * width);
  eachBlock(actual.length, (start, end) => addToGrid(grid, width, actual, predicted, weights, start, end));
  const cells = emptyCells(grid.length);
  let size = 0;
  for (let at = 0; at < grid.length; at++) {
    if (grid[at] === 0) continue;
    cells.rows[size] = at / width;
    cells.columns[size] = at % width;
    cells.counts[size++] = grid[at];
  }
  return firstCells(cells, size);
}

function countRows(actual: Int32Array, ends: Int32Array): void {
  for (let at = 0; at < actual.length; at++) if (actual[at] >= 0) ends[actual[at]]++;
}

/** `places` are where the rows start, and become where they end. */
function dealByRow({ actual, predicted, weights }: Cases, places: Int32Array, { columns, counts }: Cells): void {
  const blank = places.length;
  for (let at = 0; at < actual.length; at++) {
    if (actual[at] < 0) continue;
    const place = places[actual[at]]++;
    columns[place] = predicted[at] < 0 ? blank : predicted[at];
    if (weights) counts[place] = weights[at];
  }
}

/** Adds a row's cases to `sums`, lists the columns that they fill from `size` on, and returns where that list ends. */
function sumRow(
  columns: Int32Array,
  weights: Float64Array | undefined,
  start: number,
  end: number,
  sums: Float64Array,
  size: number,
): number {
  for (let at = start; at < end; at++) {
    const column = columns[at];
    const weight = weights ? weights[at] : 1;
    if (sums[column] === 0 && weight > 0) columns[size++] = column;
    sums[column] += weight;
  }
  return size;
}

/** Puts the cases of each row together, and then counts a row at a time. Its cells take the place of its cases. */
function tallyByRow(cases: Cases, classCount: number): Cells {
  const cells = emptyCells(cases.actual.length);
  const { rows, columns, counts } = cells;
  const ends = new Int32Array(classCount);
  countRows(cases.actual, ends);
  for (let row = 0, start = 0; row < classCount; row++) [ends[row], start] = [start, start + ends[row]];
  dealByRow(cases, ends, cells);
  const sums = new Float64Array(classCount + 1);
  let size = 0;
  for (let row = 0; row < classCount; row++) {
    const first = size;
    size = sumRow(columns, cases.weights && counts, row && ends[row - 1], ends[row], sums, size);
    if (size - first > 1) columns.subarray(first, size).sort();
    for (let at = first; at < size; at++) {
      rows[at] = row;
      counts[at] = sums[columns[at]];
      sums[columns[at]] = 0;
    }
  }
  return firstCells(cells, size);
}

/** Counts cases into a matrix. A negative actual class skips the case; a negative prediction is a blank one. */
export function tally(
  actual: Int32Array,
  predicted: Int32Array,
  classCount: number,
  weights?: Float64Array,
): Confusion {
  const count =
    classCount * (classCount + 1) <= Math.min(MOST_GRID_CELLS, 4 * actual.length) ? tallyInGrid : tallyByRow;
  return confusionOf(count({ actual, predicted, weights }, classCount), classCount);
}
