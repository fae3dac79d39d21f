import { listing } from "../../core/blocks";
import {
  addLogLikelihoods,
  type BayesFit,
  type BayesSettings,
  type Evidence,
  frequenciesOf,
  naiveBayesLearner,
  priorsOf,
} from "../../core/learners/naive-bayes";
import { finish } from "../../core/work";
import type { Bounds } from "../bounded-number";
import { type Table, textOf } from "../cell";
import type { Method } from "./method";
import { numberOption } from "./option";
import { type Feature, featureValue } from "./schema";
import { storedMean } from "./stored";

const SMOOTHING = { min: 0, max: 1_000_000 };
const SKIPPED = "skipped";

function evidenceRows({ name, categories = [] }: Feature, evidence: Evidence): Table {
  if (!evidence) return [[name, SKIPPED]];
  if (evidence.kind === "frequencies")
    return categories.map((category, at) => [name, category, ...evidence.counts[at], ...evidence.probabilities[at]]);
  const means = Array.from(evidence.means, (mean, at) => storedMean(mean, evidence.deviations[at]));
  return [
    [name, "mean", ...means],
    [name, "standard deviation", ...evidence.deviations],
  ];
}

export const naiveBayes: Method<BayesSettings, BayesFit> = {
  name: "naive bayes",
  aliases: ["bayes", "nb", "naïve bayes"],
  summary: "Multiplies each class's prior by the likelihood of every value: quick, and easy to check by hand.",
  options: {
    smoothing: numberOption("smoothing", "Added to the count of every category in every class.", 1, SMOOTHING, [
      "laplace",
      "alpha",
    ]),
  },
  learner: naiveBayesLearner,
  shrink: "leave out the features with the most categories, by the option ignore",

  write: (fit, { classes, features }) => [
    ["Smoothing", fit.smoothing],
    ["Feature", "Value", ...classes, ...classes.map((label) => `P for ${textOf(label)}`)],
    ["All rows", "count and prior", ...fit.classCounts, ...priorsOf(fit)],
    ...features.flatMap((feature, at) => evidenceRows(feature, fit.features[at])),
  ],

  *read(stored, { classes, features }) {
    let row = 2;
    const nextRow = (bounds?: Bounds): Float64Array => stored.numbers(row++, 2, classes.length, bounds);
    const smoothing = stored.number(0, 1, SMOOTHING);
    const classCounts = nextRow({ above: 0, max: 1e15 });
    const readEvidence = ({ categories }: Feature): Evidence => {
      if (categories)
        return frequenciesOf(
          categories.map(() => nextRow({ min: 0, max: 1e15 })),
          smoothing,
        );
      if (stored.text(row, 1) !== SKIPPED)
        return { kind: "normals", means: nextRow(), deviations: nextRow({ above: 0 }) };
      row++;
      return undefined;
    };
    const evidence = yield* listing(features.length, (at) => readEvidence(features[at]));
    return { smoothing, classCounts, features: evidence };
  },

  explain(fit, row, { classes, features }) {
    const totals = priorsOf(fit).map(Math.log);
    const factors = features.flatMap((feature, at): Table => {
      const evidence = fit.features[at];
      const value = row.columns[at][0];
      const named = [feature.name, featureValue(feature, value)];
      if (!evidence || Number.isNaN(value)) return feature.leftOut ? [] : [[...named, ...classes.map(() => SKIPPED)]];
      const logs = new Float64Array(classes.length);
      addLogLikelihoods(evidence, row.columns[at], logs);
      logs.forEach((log, label) => (totals[label] += log));
      return [[...named, ...logs.map(Math.exp)]];
    });
    return [
      ["Factor", "Value", ...classes],
      ["Prior", "", ...priorsOf(fit)],
      ...factors,
      ["Product", "", ...totals.map(Math.exp)],
      ["Probability", "", ...finish(naiveBayesLearner.scores(fit, row, classes.length))],
    ];
  },
};
