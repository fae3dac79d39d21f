import { POWERS_OF_TEN } from "../../powers-of-ten";

/** Where to cut between two of a column's distinct values, given by their ranks: at least the lower, below the higher. */
export type Placement = (values: Float64Array, lowRank: number, highRank: number) => number;

/** The middle of two numbers, to some decimals if that keeps it between them. */
function roundedMiddle(low: number, high: number, decimals: number): number {
  const middle = low / 2 + high / 2;
  const unit = POWERS_OF_TEN[Math.min(Math.abs(decimals), POWERS_OF_TEN.length - 1)];
  const rounded = decimals < 0 ? Math.round(middle / unit) * unit : Math.round(middle * unit) / unit;
  if (rounded > low && rounded < high && decimals < POWERS_OF_TEN.length) return rounded + 0;
  return middle < high ? middle : low;
}

/** The midpoint as a person would work it out: 0.15 for 0.1 and 0.2, not 0.15000000000000002. */
function midpoint(low: number, high: number): number {
  return roundedMiddle(low, high, 14 - Math.floor(Math.log10(Math.max(-low, high))));
}

export const atMidpoint: Placement = (values, lowRank, highRank) => midpoint(values[lowRank], values[highRank]);

/** A short number in the middle half of the gap. Trees then share their thresholds, and a forest packs small. */
export const nearMidpoint: Placement = (values, lowRank, highRank) => {
  const low = values[lowRank];
  const high = values[highRank];
  return roundedMiddle(low, high, -Math.floor(Math.log10(high / 2 - low / 2)));
};

/** C4.5's threshold: the largest value in the whole training set that is not above the midpoint. */
export const atTrainingValue: Placement = (values, lowRank, highRank) => {
  const middle = midpoint(values[lowRank], values[highRank]);
  while (highRank - lowRank > 1) {
    const rank = (lowRank + highRank) >> 1;
    if (values[rank] <= middle) lowRank = rank;
    else highRank = rank;
  }
  return values[lowRank];
};
