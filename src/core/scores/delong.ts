// DeLong, DeLong and Clarke-Pearson (1988): an AUC is a mean over the cases of each class, so its variance follows
// from how much those cases differ in their influence on it.
import { criticalZ, twoSidedNormalP } from "../statistics/distributions";
import type { Interval } from "../statistics/proportion";
import type { Work } from "../work";
import { rocAuc } from "./roc-auc";
import { type Scored, type Traced, traced } from "./scored";
import { type Sweep, sweepOf } from "./sweep";

/** A variance within a class needs two cases. */
export const FEWEST_DELONG_CASES = 2;

export interface AucEstimate {
  readonly auc: number;
  /** NaN where a class has too few cases. */
  readonly variance: number;
  /** The numbers of cases on the two sides of the comparison. */
  readonly sizes: readonly [number, number];
}

/** Adds to each case `factor` times its part in the AUC: the share of the other side that it is ranked rightly against. */
export function addInfluence(
  influence: Float64Array,
  factor: number,
  { codes, positive, scores, rows, weights }: Traced,
  { cutoffs, tp, fp, positives, negatives }: Sweep,
): void {
  const perPair = factor / (2 * positives * negatives);
  for (let at = 0, point = 1; at < rows.length; at++) {
    if (scores[at] < cutoffs[point]) point++;
    influence[rows[at]] +=
      codes[at] === positive
        ? perPair * (2 * negatives - fp[point] - fp[point - 1])
        : perPair * (tp[point] + tp[point - 1]) * (weights ? weights[codes[at]] : 1);
  }
}

/** The variance of a sum of influences, when the size of each stratum is fixed. */
export function varianceOf(influence: Float64Array, strata: ArrayLike<number>, strataCount: number): number {
  const [sizes, means, squares] = [0, 0, 0].map(() => new Float64Array(strataCount));
  for (let row = 0; row < influence.length; row++) {
    // Welford's update, which gives exactly 0 for equal values.
    const stratum = strata[row];
    const step = influence[row] - means[stratum];
    means[stratum] += step / ++sizes[stratum];
    squares[stratum] += step * (influence[row] - means[stratum]);
  }
  return sizes.reduce((sum, size, stratum) => (size === 0 ? sum : sum + (size * squares[stratum]) / (size - 1)), 0);
}

function twoSidedVariance(influence: Float64Array, { codes, positive, rows }: Traced): number {
  const sides = new Uint8Array(codes.length);
  for (let at = 0; at < codes.length; at++) sides[rows[at]] = +(codes[at] === positive);
  return varianceOf(influence, sides, 2);
}

export function estimateAuc(cases: Traced, sweep: Sweep = sweepOf(cases)): AucEstimate {
  const influence = new Float64Array(cases.codes.length);
  addInfluence(influence, 1, cases, sweep);
  const variance = twoSidedVariance(influence, cases);
  return { auc: rocAuc(cases), variance, sizes: [sweep.positives, sweep.negatives] };
}

/** The lower limit of the AUC after a perfect separation, by the score method of Newcombe (2006, method 5). */
function limitIfPerfect([m, n]: AucEstimate["sizes"], z: number): number {
  let limit = 1;
  // The variance changes little with the limit, so a few rounds settle every digit.
  for (let round = 0; round < 30; round++) {
    const spread = 1 + ((m + n) / 2 - 1) * ((1 - limit) / (2 - limit) + limit / (1 + limit));
    limit = 1 / (1 + (z * z * spread) / (m * n));
  }
  return limit;
}

/**
 * DeLong's interval, cut at 0 and 1 as pROC's is. His variance vanishes as the classes come apart, so the interval is
 * never allowed to claim more than a perfect separation of so many cases would prove.
 */
export function aucInterval({ auc, variance, sizes }: AucEstimate, level: number): Interval {
  const z = criticalZ(level);
  const margin = z * Math.sqrt(variance);
  const surest = limitIfPerfect(sizes, z);
  return [Math.max(0, Math.min(auc - margin, surest)), Math.min(1, Math.max(auc + margin, 1 - surest))];
}

export interface AucComparison {
  readonly aucs: readonly [number, number];
  /** Of the difference. */
  readonly standardError: number;
  /** Two-sided. NaN where the areas differ by the same amount for every case, which leaves no variance to test by. */
  readonly p: number;
}

/** Rounding leaves about this much of a standard error that is really 0. */
const NO_ERROR = 1e-14;

/** The paired test of two models' scores for the same cases. */
export function* compareAucs(a: Scored, b: Scored): Work<AucComparison> {
  const influence = new Float64Array(a.codes.length);
  const both: Traced[] = [];
  for (const model of [a, b]) {
    yield both.length / 2;
    const cases = traced(model);
    yield (both.length + 0.5) / 2;
    const sweep = sweepOf(cases);
    yield (both.length + 0.7) / 2;
    addInfluence(influence, both.length === 0 ? 1 : -1, cases, sweep);
    both.push(cases);
  }
  yield 1;
  const [aucA, aucB] = both.map(rocAuc);
  const standardError = Math.sqrt(twoSidedVariance(influence, both[0]));
  const p = standardError > NO_ERROR ? twoSidedNormalP((aucA - aucB) / standardError) : aucA === aucB ? 1 : NaN;
  return { aucs: [aucA, aucB], standardError, p };
}
