import type { Rows } from "../learners/learner";
import type { Work } from "../work";
import { branchOf, EVERY_BRANCH } from "./node-test";
import { BATCH_ROWS, Sieve, sieveRows } from "./sieve";
import { LEAF, speakerFor, type Tree } from "./tree";

/** A leaf that a row reaches, and how much of the row does. */
export interface Arrival {
  readonly node: number;
  readonly share: number;
}

/** Follows a row down from a node, to a leaf or to a node where it takes every branch. */
export function descend(tree: Tree, columns: Rows["columns"], row: number, node: number): number {
  const { feature, threshold, groups, missing, firstChild } = tree;
  while (feature[node] !== LEAF) {
    const branch = branchOf(columns[feature[node]][row], threshold[node], groups[node], missing[node]);
    if (branch === EVERY_BRANCH) break;
    node = firstChild[node] + branch;
  }
  return node;
}

/** The leaves that a row reaches: one, unless a missing value divides it. */
export function arrivalsOf(tree: Tree, rows: Rows, row: number): Arrival[] {
  const arrivals: Arrival[] = [];
  const waiting: Arrival[] = [{ node: 0, share: 1 }];
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    const node = descend(tree, rows.columns, row, part.node);
    if (tree.feature[node] === LEAF) arrivals.push({ node, share: part.share });
    for (let branch = tree.childCount[node] - 1; branch >= 0; branch--) {
      const child = tree.firstChild[node] + branch;
      const share = part.share * (tree.weight[child] / tree.weight[node]);
      if (share > 0) waiting.push({ node: child, share });
    }
  }
  return arrivals;
}

function addLeaf(tree: Tree, leaf: number, share: number, totals: Float64Array, offset: number): void {
  const node = speakerFor(tree, leaf);
  const divisor = tree.holdsCounts ? tree.weight[node] : 1;
  for (let at = tree.valueStart[node]; at < tree.valueStart[node + 1]; at++)
    totals[offset + tree.classes[at]] += (share * tree.amounts[at]) / divisor;
}

/** Adds `scale` times a tree's prediction for one row to `totals`, where class 0 is at `offset`. `from` is a node on its way. */
export function addPrediction(
  tree: Tree,
  rows: Rows,
  row: number,
  scale: number,
  totals: Float64Array,
  offset: number,
  from = 0,
): void {
  const stop = descend(tree, rows.columns, row, from);
  if (tree.feature[stop] === LEAF) addLeaf(tree, stop, scale, totals, offset);
  else for (const { node, share } of arrivalsOf(tree, rows, row)) addLeaf(tree, node, scale * share, totals, offset);
}

/** The sums of a sieve's rows, `classCount` for each. */
interface Sums {
  readonly classCount: number;
  readonly totals: Float64Array;
}

function addStops(
  tree: Tree,
  { rows, start }: Sieve,
  stops: Int32Array,
  from: number,
  to: number,
  { classCount, totals }: Sums,
  leftOut?: Uint8Array,
): void {
  const { holdsCounts, feature, weight, valueStart, classes, amounts } = tree;
  for (let at = from, row = start + from, offset = from * classCount; at < to; at++, row++, offset += classCount) {
    if (leftOut && (leftOut[row >> 3] >> (row & 7)) & 1) continue;
    const node = ~stops[at];
    const first = valueStart[node];
    // Nearly every leaf of a forest or a booster speaks for one class.
    if (feature[node] === LEAF && valueStart[node + 1] === first + 1)
      totals[offset + classes[first]] += holdsCounts ? amounts[first] / weight[node] : amounts[first];
    else addPrediction(tree, rows, row, 1, totals, offset, node);
  }
}

/** `addPrediction` for each row of a sieve, except those that have a bit in `leftOut`. */
export function addSieved(tree: Tree, sieve: Sieve, sums: Sums, leftOut?: Uint8Array): void {
  const stops = sieve.stopsIn(tree);
  for (let from = 0; from < sieve.count; from += BATCH_ROWS)
    addStops(tree, sieve, stops, from, Math.min(from + BATCH_ROWS, sieve.count), sums, leftOut);
}

/** The sum of the trees' predictions, row after row: `rowCount × classCount`. */
export function* sumPredictions(trees: readonly Tree[], rows: Rows, classCount: number): Work<Float64Array> {
  const totals = new Float64Array(rows.rowCount * classCount);
  const size = sieveRows(rows.columns.length);
  for (let start = 0; start < rows.rowCount; start += size) {
    const sieve = new Sieve(rows, start, Math.min(size, rows.rowCount - start));
    const sums = { classCount, totals: totals.subarray(start * classCount) };
    for (let index = 0; index < trees.length; index++) {
      addSieved(trees[index], sieve, sums);
      yield (start + (sieve.count * (index + 1)) / trees.length) / rows.rowCount;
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
