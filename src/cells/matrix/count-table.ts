import { Refusal } from "../../core/refusal";
import { sum, sumOver } from "../../core/sum";
import type { Cell, Value } from "../cell";
import { type Input, placeOf, valueAt, widthOf } from "../input";
import { countIn } from "../numbers";
import { type Banners, CORNER } from "./banners";
import { findFrame, type Frame } from "./frame";
import { addsUp, countWithoutTotal, namesAClass, refuseMeasures, type Side, startsWithTotal } from "./totals";
import { findWekaFrame } from "./weka";

/** Counts without their titles, banners and totals. */
export interface CountTable {
  readonly input: Input;
  readonly counts: readonly (readonly number[])[];
  /** Where the counts lie in the input. */
  readonly rows: number[];
  readonly columns: number[];
  readonly rowLabels?: (Value | null)[];
  readonly columnLabels?: (Value | null)[];
  readonly banners: Banners;
}

/** Reads a table of counts in any of its forms. `wayOut` is the advice for a cell that holds no number. */
export function readCountTable(input: Input, wayOut: string): CountTable {
  return countsIn(input, findWekaFrame(input) ?? findFrame(input), wayOut);
}

const isCount = (cell: Cell | undefined): cell is number => typeof cell === "number" && cell >= 0;

const firstToLast = <Item>([first, ...rest]: readonly Item[]): Item[] => [...rest, first];

function countsIn(input: Input, frame: Frame, wayOut: string): CountTable {
  const { rows, columns, rowLabels, columnLabels, banners } = frame;
  const isBare = !rowLabels && !columnLabels;
  const isWhole = isBare && columns.length === widthOf(input);
  const counts = rows.map((row): readonly number[] => {
    const cells = input.cells[row];
    if (isWhole && cells.every(isCount)) return cells;
    const line = new Array<number>(columns.length);
    for (let at = 0; at < line.length; at++) {
      const cell = cells.at(columns[at]);
      line[at] = isCount(cell) ? cell : countIn(input, row, columns[at], wayOut);
    }
    return line;
  });
  if (sumOver(counts.length, (row) => sum(counts[row])) === Infinity)
    throw new Refusal(`The numbers in ${input.name} add up to more than a cell can hold: scale them down.`);
  // Without labels, only a table of three rows and three columns can be suspected of having totals.
  if (isBare && (rows.length < 3 || columns.length < 3)) return { input, counts, rows, columns, banners };

  const claimed = (row: number, column: number): number =>
    counts[row][column] || (valueAt(input, rows[row], columns[column]) === null ? NaN : 0);
  const across: Side = {
    kind: "column",
    labels: columnLabels,
    count: columns.length,
    length: rows.length,
    countAt: (column, row) => claimed(row, column),
    placeOf: (column, row) => placeOf(input, rows[row], columns[column]),
  };
  const isOurs = frame.corner === CORNER;
  const down: Side = {
    kind: "row",
    labels: rowLabels,
    count: rows.length,
    length: columns.length,
    countAt: claimed,
    placeOf: (row, column) => across.placeOf(column, row),
  };
  if (!isOurs && startsWithTotal(across))
    return countsIn(
      input,
      { ...frame, columns: firstToLast(columns), columnLabels: firstToLast(columnLabels!) },
      wayOut,
    );
  if (!isOurs && startsWithTotal(down))
    return countsIn(input, { ...frame, rows: firstToLast(rows), rowLabels: firstToLast(rowLabels!) }, wayOut);
  if (!isOurs) refuseMeasures(down, across);
  if (!isOurs) refuseMeasures(across, down);
  if (isBare && addsUp(down, down.count - 1) && addsUp(across, across.count - 1))
    throw new Refusal(
      `The last row and column of ${input.name} are the sums of the others, so they may be totals or a class: leave totals out, or add labels.`,
    );

  const hasNoTotals = namesAClass(down, across, isOurs);
  const width = hasNoTotals ? across.count : countWithoutTotal(across, down);
  const height = hasNoTotals ? down.count : countWithoutTotal({ ...down, length: width }, across);
  return {
    input,
    counts: counts.slice(0, height).map((line) => (width < line.length ? line.slice(0, width) : line)),
    rows: rows.slice(0, height),
    columns: columns.slice(0, width),
    rowLabels: rowLabels?.slice(0, height),
    columnLabels: columnLabels?.slice(0, width),
    banners,
  };
}
