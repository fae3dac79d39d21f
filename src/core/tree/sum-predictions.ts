import type { Rows } from "../learners/learner";
import type { Work } from "../work";
import { addSieved, sieveRows } from "./sieve";
import type { Tree } from "./tree";

/** The sum of the trees' predictions, row after row: `rowCount × classCount`. */
export function* sumPredictions(trees: readonly Tree[], rows: Rows, classCount: number): Work<Float64Array> {
  const totals = new Float64Array(rows.rowCount * classCount);
  const size = sieveRows(rows.columns.length);
  for (let start = 0; start < rows.rowCount; start += size) {
    const count = Math.min(size, rows.rowCount - start);
    const sieve = { rows, start, count, classCount, totals: totals.subarray(start * classCount) };
    for (let index = 0; index < trees.length; index++) {
      addSieved(trees[index], sieve);
      yield (start + (count * (index + 1)) / trees.length) / rows.rowCount;
    }
  }
  return totals;
}

/** The mean of the trees' predictions, row after row. */
export function* meanPrediction(trees: readonly Tree[], rows: Rows, classCount: number): Work<Float64Array> {
  const totals = yield* sumPredictions(trees, rows, classCount);
  for (let at = 0; at < totals.length; at++) totals[at] /= trees.length;
  return totals;
}
