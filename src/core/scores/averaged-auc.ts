import type { Work } from "../work";
import { rocAuc } from "./roc-auc";
import { classSizes, oneVsRest, ranked, type ScoreBlock, type Scored } from "./scored";

export type Scheme = "one-vs-rest" | "one-vs-one";

export const AUC_AVERAGES = ["macro", "weighted"] as const;
export type AucAverage = (typeof AUC_AVERAGES)[number];

/** One class's part in an average. */
interface Part {
  readonly scored: Scored;
  /** By class, what a negative case counts as, if not 1. */
  readonly weights?: Float64Array;
  /** The shares of all parts add up to 1. */
  readonly share: number;
  /** Its share under one-vs-rest. */
  readonly classShare: number;
}

/**
 * The parts of the classes that occur, one at a time.
 *
 * One-vs-one (Hand and Till, 2001) averages a class's AUC against each other class alone. That equals a single AUC in
 * which each other class's cases share the weight of that pair, so k classes need k rankings and not k(k - 1).
 */
export function* partsOf(block: ScoreBlock, scheme: Scheme, average: AucAverage): Generator<Part> {
  const sizes = classSizes(block);
  const classCount = sizes.filter((size) => size > 0).length;
  const shareOf = (size: number): number => (average === "macro" ? 1 / classCount : size / block.codes.length);
  for (const [code, size] of sizes.entries()) {
    if (size === 0) continue;
    const scored = oneVsRest(block, code);
    const classShare = shareOf(size);
    if (scheme === "one-vs-rest") {
      yield { scored, share: classShare, classShare };
    } else {
      const weights = sizes.map((other) => (classShare + shareOf(other)) / other);
      const share = (1 + (classCount - 2) * classShare) / (2 * (classCount - 1));
      yield { scored, weights, share, classShare };
    }
  }
}

export function* averagedAuc(block: ScoreBlock, scheme: Scheme, average: AucAverage): Work<number> {
  let sum = 0;
  let shares = 0;
  for (const { scored, weights, share } of partsOf(block, scheme, average)) {
    yield shares;
    sum += share * rocAuc(ranked(scored, weights));
    shares += share;
  }
  // Dividing takes out the shares' rounding, so that perfect scores give exactly 1.
  return sum / shares;
}
