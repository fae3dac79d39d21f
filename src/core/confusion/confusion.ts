import { pick, rowsWhere } from "../learners/subset";
import { sortDescending } from "../sort";

/** The cells of a matrix that are not zero, by row and then by column. */
export interface Cells {
  readonly rows: Int32Array;
  /** The column `classCount` holds the cases that got no prediction. */
  readonly columns: Int32Array;
  readonly counts: Float64Array;
}

/** A confusion matrix: rows are actual and columns predicted. It is sparse, so thousands of classes cost little. */
export interface Confusion extends Cells {
  readonly classCount: number;
  readonly total: number;
  /** Per class: the diagonal, the row's total and the column's total. */
  readonly correct: Float64Array;
  readonly actual: Float64Array;
  readonly predicted: Float64Array;
  /** The cases that got no prediction. */
  readonly blank: number;
}

/** One class against the rest. */
export interface Outcomes {
  readonly tp: number;
  readonly fn: number;
  readonly fp: number;
  readonly tn: number;
}

export function confusionOf(cells: Cells, classCount: number): Confusion {
  const { rows, columns, counts } = cells;
  const correct = new Float64Array(classCount);
  const actual = new Float64Array(classCount);
  const predicted = new Float64Array(classCount);
  let total = 0;
  let blank = 0;
  for (let at = 0; at < counts.length; at++) {
    const count = counts[at];
    total += count;
    actual[rows[at]] += count;
    if (columns[at] === classCount) blank += count;
    else predicted[columns[at]] += count;
    if (rows[at] === columns[at]) correct[rows[at]] = count;
  }
  return { rows, columns, counts, classCount, total, correct, actual, predicted, blank };
}

/** Fractional weights leave a residue of about this share when totals that should be equal are subtracted. */
const ROUNDING = 1e-14;

export function outcomesOf({ total, correct, actual, predicted }: Confusion, index: number): Outcomes {
  const tp = correct[index];
  const fp = predicted[index] - tp;
  const rest = total - actual[index] - fp;
  return { tp, fn: actual[index] - tp, fp, tn: rest > total * ROUNDING ? rest : 0 };
}

/** The classes that have a case in their row or their column. Only these take part in averages. */
export function presentClasses({ classCount, actual, predicted }: Confusion): number[] {
  const present: number[] = [];
  for (let index = 0; index < classCount; index++) if (actual[index] > 0 || predicted[index] > 0) present.push(index);
  return present;
}

/** The position in `cells` of the first cell at or after (row, column). */
export function seekCell({ rows, columns }: Cells, row: number, column: number): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle] - row || columns[middle] - column) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function countAt(cells: Cells, row: number, column: number): number {
  const at = seekCell(cells, row, column);
  return cells.rows[at] === row && cells.columns[at] === column ? cells.counts[at] : 0;
}

/** The positions in `cells` of the mistakes, largest first and otherwise in the matrix's order. */
export function rankMistakes({ rows, columns, counts }: Cells): Int32Array {
  const mistakes = rowsWhere(counts.length, (at) => rows[at] !== columns[at]);
  return sortDescending(pick(counts, mistakes), mistakes).tags;
}

export const SHARE_BASES = ["actual", "predicted", "all"] as const;
export type ShareBase = (typeof SHARE_BASES)[number];

/** The total of which a cell is a share. */
export function shareBase(confusion: Confusion, base: ShareBase, row: number, column: number): number {
  if (base === "all") return confusion.total;
  if (base === "actual") return confusion.actual[row];
  return column === confusion.classCount ? confusion.blank : confusion.predicted[column];
}
