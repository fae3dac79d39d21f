import { Refusal } from "../refusal";
import { sum, sumOver } from "../sum";
import { classTotals } from "./class-weights";
import type { Dataset, Learner, Rows } from "./learner";
import { momentsOf } from "./moments";
import { inBlocks } from "../blocks";
import { softmax } from "./softmax";
import { rowsBetween } from "./subset";

export interface BayesSettings {
  readonly smoothing: number;
}

/** A numeric feature: a normal curve per class. */
export interface Normals {
  readonly kind: "normals";
  readonly means: Float64Array;
  readonly deviations: Float64Array;
}

/** A feature of categories: per category, the count and the smoothed probability in each class. */
export interface Frequencies {
  readonly kind: "frequencies";
  readonly counts: readonly Float64Array[];
  readonly probabilities: readonly Float64Array[];
}

/** A constant or empty column says nothing, and is undefined. */
export type Evidence = Normals | Frequencies | undefined;

export interface BayesFit extends BayesSettings {
  readonly classCounts: Float64Array;
  readonly features: readonly Evidence[];
}

/** A class whose values are all equal gets this share of the column's deviation. */
export const LEAST_DEVIATION = 0.001;

const MOST_COUNTS = 10_000_000;

const ROOT_TWO_PI = Math.sqrt(2 * Math.PI);

function normalsOf(column: Float64Array, data: Dataset): Evidence {
  const byClass = momentsOf(column, data);
  if (!byClass.sampleSpreads.includes(0))
    return { kind: "normals", means: byClass.means, deviations: byClass.sampleSpreads };
  const whole = momentsOf(column);
  const [deviation] = whole.sampleSpreads;
  if (deviation === 0) return undefined;
  // A class with no value at all takes the whole column's curve, which speaks neither for it nor against it.
  const seen = (label: number): boolean => byClass.weights[label] > 0;
  return {
    kind: "normals",
    means: byClass.means.map((mean, label) => (seen(label) ? mean : whole.means[0])),
    deviations: byClass.sampleSpreads.map((own, label) => own || deviation * (seen(label) ? LEAST_DEVIATION : 1)),
  };
}

export function frequenciesOf(counts: readonly Float64Array[], smoothing: number): Frequencies {
  const totals = new Float64Array(counts[0].length).fill(smoothing * counts.length);
  for (const row of counts) row.forEach((count, label) => (totals[label] += count));
  const probabilities = counts.map((row) =>
    row.map((count, label) => (totals[label] > 0 ? (count + smoothing) / totals[label] : 1 / counts.length)),
  );
  return { kind: "frequencies", counts, probabilities };
}

function countsOf(column: Float64Array, categoryCount: number, data: Dataset): Float64Array[] {
  const counts = Array.from({ length: categoryCount }, () => new Float64Array(data.classCount));
  for (let row = 0; row < column.length; row++)
    if (column[row] >= 0) counts[column[row]][data.labels[row]] += data.weights[row];
  return counts;
}

export function priorsOf({ classCounts }: BayesFit): Float64Array {
  const total = sum(classCounts);
  return classCounts.map((count) => count / total);
}

/** Adds to each row's entry for each class the logarithm of its value's likelihood. A missing value adds nothing. */
export function addLogLikelihoods(evidence: Normals | Frequencies, values: Float64Array, logs: Float64Array): void {
  const classCount = logs.length / values.length;
  if (evidence.kind === "frequencies") {
    const known: Float64Array[] = [];
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) continue;
      const parts = (known[values[row]] ??= evidence.probabilities[values[row]].map(Math.log));
      for (let label = 0; label < classCount; label++) logs[row * classCount + label] += parts[label];
    }
    return;
  }
  for (let label = 0; label < classCount; label++) {
    const mean = evidence.means[label];
    const steepness = Math.SQRT1_2 / evidence.deviations[label];
    const peak = -Math.log(evidence.deviations[label] * ROOT_TWO_PI);
    for (let row = 0; row < values.length; row++) {
      const distance = (values[row] - mean) * steepness;
      if (!Number.isNaN(distance)) logs[row * classCount + label] += peak - distance * distance;
    }
  }
}

/** `priors` are logarithms. A row that no class could give keeps them. */
function writeScores({ features }: BayesFit, priors: Float64Array, { columns }: Rows, scores: Float64Array): void {
  const classCount = priors.length;
  for (let at = 0; at < scores.length; at++) scores[at] = priors[at % classCount];
  features.forEach((evidence, feature) => evidence && addLogLikelihoods(evidence, columns[feature], scores));
  for (let offset = 0; offset < scores.length; offset += classCount) {
    let isPossible = false;
    for (let label = 0; label < classCount; label++) isPossible ||= scores[offset + label] > -Infinity;
    if (!isPossible) scores.set(priors, offset);
    softmax(scores, offset, classCount);
  }
}

/** The share of a feature's variation that the class accounts for: eta squared, or Goodman and Kruskal's tau. */
function explainedShare(evidence: Normals | Frequencies, priors: Float64Array): number {
  const average = (of: (label: number) => number): number => sumOver(priors.length, (at) => priors[at] * of(at));
  const variance = (values: Float64Array): number => {
    const mean = average((label) => values[label]);
    return average((label) => (values[label] - mean) ** 2);
  };
  let between = 0;
  let within = 0;
  if (evidence.kind === "normals") {
    const unit = average((label) => evidence.deviations[label]);
    between = variance(evidence.means.map((mean) => mean / unit));
    within = average((label) => (evidence.deviations[label] / unit) ** 2);
  } else
    for (const shares of evidence.probabilities) {
      between += variance(shares);
      within += average((label) => shares[label] * (1 - shares[label]));
    }
  return between / (between + within) || 0;
}

export const naiveBayesLearner: Learner<BayesSettings, BayesFit> = {
  *fit(data, { smoothing }) {
    if (sum(data.categoryCounts) * data.classCount > MOST_COUNTS)
      throw new Refusal(
        "naive bayes would need over ten million counts, one per class for each category: leave out the features with the most categories.",
      );
    const features: Evidence[] = [];
    for (const [feature, column] of data.columns.entries()) {
      const categoryCount = data.categoryCounts[feature];
      features.push(
        categoryCount ? frequenciesOf(countsOf(column, categoryCount, data), smoothing) : normalsOf(column, data),
      );
      yield features.length / data.columns.length;
    }
    return { smoothing, classCounts: classTotals(data), features };
  },

  *scores(fit, rows, classCount) {
    const { rowCount, columns } = rows;
    const scores = new Float64Array(rowCount * classCount);
    const priors = priorsOf(fit).map(Math.log);
    yield* inBlocks(rowCount, classCount * (columns.length + 20), (start, end) =>
      writeScores(fit, priors, rowsBetween(rows, start, end), scores.subarray(start * classCount, end * classCount)),
    );
    return scores;
  },

  importance(fit) {
    const priors = priorsOf(fit);
    return Float64Array.from(fit.features, (evidence) => (evidence ? explainedShare(evidence, priors) : 0));
  },
};
