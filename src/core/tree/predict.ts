import type { Rows } from "../learners/learner";
import { branchOf, EVERY_BRANCH } from "./node-test";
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
