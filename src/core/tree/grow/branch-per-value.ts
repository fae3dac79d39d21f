import { purityOf } from "./criterion";
import { EVERY_BRANCH, type Groups } from "../node-test";
import type { Runs } from "./runs";
import type { Candidate, TextSplitter, View } from "./splitter";

/** In a column with more categories than this, those that a node has not met share one empty branch. */
const MOST_LISTED = 64;

/** The purity of the cases that have a value, taken together. */
export function knownPurity({ tally, sides, node }: View, runs: Runs): number {
  const { count, knownCount, starts, classes, amounts } = runs;
  if (knownCount === count) return purityOf(sides.criterion, node.values.amounts);
  for (let at = 0; at < starts[knownCount]; at++) tally.add(classes[at], amounts[at]);
  return purityOf(sides.criterion, tally.take().amounts);
}

/** C4.5 takes a split only if two of its branches hold enough. */
export function flawOf(branchWeights: readonly number[], leastWeight: number): Candidate["flaw"] {
  let enough = 0;
  for (const weight of branchWeights) if (weight >= leastWeight * (1 - 1e-9)) enough++;
  return enough < 2 ? "small branches" : undefined;
}

/** A branch for each category of the training rows. One that is empty at this node will predict as the node does. */
export function branchPerValue(leastWeight: number): TextSplitter {
  const complete: Groups[] = [];
  const groupsOf = (categories: number[], other: number): Groups => ({
    categories,
    branches: categories.map((_, branch) => branch),
    other,
  });
  return (view, runs) => {
    const { feature, values, node, sides } = view;
    const { count, knownCount, ranks, weights, starts, amounts } = runs;
    if (knownCount < 2) return undefined;
    const isComplete = values.length <= MOST_LISTED || values.length === knownCount;
    const groups = isComplete
      ? (complete[feature] ??= groupsOf(Array.from(values), EVERY_BRANCH))
      : groupsOf(
          Array.from(ranks.subarray(0, knownCount), (rank) => values[rank]),
          knownCount,
        );
    const branchWeights = new Array<number>(isComplete ? values.length : knownCount + 1).fill(0);
    let purity = 0;
    for (let run = 0; run < knownCount; run++) {
      let termSum = 0;
      for (let at = starts[run]; at < starts[run + 1]; at++) termSum += sides.criterion.term(amounts[at]);
      purity += sides.criterion.purity(termSum, weights[run]);
      branchWeights[isComplete ? ranks[run] : run] = weights[run];
    }
    return {
      feature,
      test: { feature, threshold: NaN, groups, missing: EVERY_BRANCH, metMissing: knownCount < count },
      branchWeights,
      gain: Math.max(purity - knownPurity(view, runs), 0) / node.weight,
      penalty: 0,
      flaw: flawOf(branchWeights, leastWeight),
    };
  };
}
