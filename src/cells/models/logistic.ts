import { standardised } from "../../core/learners/logistic/design";
import { type LogisticFit, logisticLearner, type LogisticSettings } from "../../core/learners/logistic/logistic";
import { firstWeighted } from "../../core/learners/logistic/loss";
import { type Scaling, termsOf } from "../../core/learners/logistic/terms";
import { sum } from "../../core/sum";
import type { Value } from "../cell";
import type { Method } from "./method";
import { numberOption } from "./option";
import { type Feature, featureValue } from "./schema";
import { storedMean } from "./stored";

const FIRST_COEFFICIENT = 4;

/** One term's coefficient for each class that has them. */
function coefficientsOf({ terms, coefficients }: LogisticFit, term: number): number[] {
  return Array.from({ length: coefficients.length / terms.count }, (_, run) => coefficients[run * terms.count + term]);
}

/** What a feature's value adds to each class's sum. A missing category adds nothing. */
function partsOf(fit: LogisticFit, feature: number, value: number): number[] {
  const { isNumeric, means, deviation } = fit.terms.scalings[feature];
  const term = fit.terms.firstTerms[feature] + (isNumeric ? 0 : value || 0);
  const factor = isNumeric ? standardised(value, means[0], deviation) : Number(value >= 0);
  return coefficientsOf(fit, term).map((coefficient) => coefficient * factor);
}

function termRows({ name, categories }: Feature, { means, deviation }: Scaling): Value[][] {
  if (categories) return categories.map((category, at) => [name, category, means[at], ""]);
  return [[name, "", storedMean(means[0], deviation), deviation]];
}

export const logistic: Method<LogisticSettings, LogisticFit> = {
  name: "logistic",
  aliases: ["logistic regression", "logit"],
  summary: "Weighs the standardised features in one sum per class: steady probabilities, and straight boundaries.",
  options: {
    l2: numberOption(
      "l2",
      "How strongly coefficients are drawn to 0; scikit-learn's 1 / C.",
      1,
      { min: 0, max: 1_000_000 },
      ["lambda"],
    ),
  },
  learner: logisticLearner,
  shrink: "leave out the features with the most categories, by the option ignore",

  write(fit, { classes, features }) {
    const terms = [
      ["Intercept", "", "", ""],
      ...features.flatMap((feature, at) => termRows(feature, fit.terms.scalings[at])),
    ];
    return [
      ["Term", "Category", "Mean", "Deviation", ...classes.slice(firstWeighted(classes.length))],
      ...terms.map((cells, term) => [...cells, ...coefficientsOf(fit, term)]),
    ];
  },

  *read(stored, { classes, features }) {
    let row = 2;
    const readScaling = ({ categories }: Feature): Scaling =>
      categories
        ? { isNumeric: false, means: categories.map(() => stored.number(row++, 2, { min: 0, max: 1 })), deviation: 0 }
        : { isNumeric: true, means: [stored.number(row, 2)], deviation: stored.number(row++, 3, { min: 0 }) };
    const terms = termsOf(features.map(readScaling));
    const coefficients: number[] = [];
    for (let run = 0; run < classes.length - firstWeighted(classes.length); run++) {
      for (let term = 0; term < terms.count; term++)
        coefficients.push(stored.number(1 + term, FIRST_COEFFICIENT + run, { min: -1e100, max: 1e100 }));
      yield run / classes.length;
    }
    return { terms, coefficients: Float64Array.from(coefficients) };
  },

  explain(fit, row, { classes, features }) {
    const intercepts = coefficientsOf(fit, 0);
    const parts = features.map((_, feature) => partsOf(fit, feature, row.columns[feature][0]));
    return [
      ["Term", "Value", ...classes.slice(firstWeighted(classes.length))],
      ["Intercept", "", ...intercepts],
      ...features.flatMap((feature, at) =>
        feature.leftOut ? [] : [[feature.name, featureValue(feature, row.columns[at][0]), ...parts[at]]],
      ),
      [
        classes.length === 2 ? "Sum (log-odds)" : "Sum",
        "",
        ...intercepts.map((first, run) => first + sum(parts.map((part) => part[run]))),
      ],
    ];
  },
};
