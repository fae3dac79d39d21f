import { sum } from "../../sum";
import { EVERY_BRANCH, type Test } from "../node-test";
import { flawOf, knownPurity } from "./branch-per-value";
import { purityOf } from "./criterion";
import { Merger, MOST_GROUPS } from "./merger";
import { principalOrder } from "./principal-order";
import type { Runs } from "./runs";
import type { TextSplitter, View } from "./splitter";

/** The group in which each known run starts. */
function firstGroups(view: View, runs: Runs): number[] {
  const { knownCount } = runs;
  const groupOf: number[] = [];
  for (let run = 0; run < knownCount; run++) groupOf.push(run);
  if (knownCount > MOST_GROUPS)
    principalOrder(runs, knownCount, view).forEach(
      (run, at) => (groupOf[run] = Math.ceil(((at + 1) * MOST_GROUPS) / knownCount) - 1),
    );
  return groupOf;
}

const LOG2_FACTORIALS = [0];
for (let count = 1; count <= MOST_GROUPS; count++) LOG2_FACTORIALS.push(LOG2_FACTORIALS[count - 1] + Math.log2(count));

/** The bits that name one way to group some categories: the lower of two bounds on the Stirling number. */
function groupingBits(categoryCount: number, groupCount: number): number {
  const byGroups = categoryCount * Math.log2(groupCount) - LOG2_FACTORIALS[groupCount];
  if (categoryCount > MOST_GROUPS) return byGroups;
  const mergeCount = categoryCount - groupCount;
  const pairCount = (categoryCount * (categoryCount - 1)) / 2;
  return Math.min(byGroups, mergeCount * Math.log2(pairCount) - LOG2_FACTORIALS[mergeCount]);
}

/** Branches in the order of their first categories. A category that the node has not met is treated as missing. */
function splitBy(
  { feature, values }: View,
  { count, knownCount, ranks }: Runs,
  merger: Merger,
  slots: readonly number[],
): { test: Test; branchWeights: number[] } {
  const [categories, branches, ordered, branchWeights]: number[][] = [[], [], [], []];
  for (let run = 0; run < knownCount; run++) {
    const slot = merger.slotOf(run, slots);
    if (!ordered.includes(slot)) {
      ordered.push(slot);
      branchWeights.push(merger.weightOf(slot));
    }
    categories.push(values[ranks[run]] | 0);
    branches.push(ordered.indexOf(slot));
  }
  const groups = { categories, branches, other: EVERY_BRANCH };
  const metMissing = knownCount < count;
  return { test: { feature, threshold: NaN, groups, missing: EVERY_BRANCH, metMissing }, branchWeights };
}

/**
 * Groups categories by merging them greedily (Quinlan 1993, chapter 7), and keeps the grouping with the best gain
 * ratio once it has paid for being one of many (Kuhn and Johnson 2013, section 14.6).
 */
export function groupedValues(leastWeight: number): TextSplitter {
  return (view, runs) => {
    const { node, sides, tolerance } = view;
    if (runs.knownCount < 2) return undefined;
    const before = knownPurity(view, runs);
    const merger = new Merger(view, runs, firstGroups(view, runs), Math.min(runs.knownCount, MOST_GROUPS));
    const { slots } = merger;
    let best: { slots: number[]; gain: number; penalty: number; ratio: number } | undefined;
    for (; slots.length >= 2; merger.merge()) {
      const weights: number[] = [];
      let purity = 0;
      for (let at = 0; at < slots.length; at++) {
        weights.push(merger.weightOf(slots[at]));
        purity += merger.purityOf(slots[at]);
      }
      if (flawOf(weights, leastWeight)) continue;
      const penalty = groupingBits(runs.knownCount, slots.length) / node.weight;
      const gain = (purity - before) / node.weight - penalty;
      weights.push(node.weight - sum(weights));
      const ratio = gain / (-purityOf(sides.criterion, weights) / node.weight);
      if (ratio > (best?.ratio ?? -Infinity) + tolerance) best = { slots: slots.slice(), gain, penalty, ratio };
    }
    if (!best) return undefined;
    const { test, branchWeights } = splitBy(view, runs, merger, best.slots);
    const { gain, penalty } = best;
    return {
      feature: view.feature,
      test,
      branchWeights,
      gain,
      penalty,
      flaw: gain > tolerance ? undefined : "no gain",
    };
  };
}
