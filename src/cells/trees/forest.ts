import { type Forest, forestLearner, type ForestSettings } from "../../core/tree/learners/forest";
import type { Method } from "../models/method";
import { numberOption, seedOption } from "../models/option";
import { explainAverage } from "./explain";
import { cartShapeOptions } from "./options";
import { readPacked, writePacked } from "./packed";

const MOST_TREES = 5000;
const NO_ESTIMATE = "none";

export const randomForest: Method<ForestSettings, Forest> = {
  name: "random forest",
  aliases: ["forest", "RF"],
  summary: "The average of many trees, each grown on a random sample: accurate with no tuning.",
  options: {
    trees: numberOption("trees", "How many trees to grow.", 100, { min: 1, max: MOST_TREES, whole: true }, [
      "n_estimators",
      "ntree",
    ]),
    maxFeatures: numberOption(
      "max_features",
      "How many features each split tries; by default the square root of their number.",
      undefined,
      { min: 1, whole: true },
      ["mtry"],
    ),
    ...cartShapeOptions,
    seed: seedOption,
  },
  learner: forestLearner,
  shrink: "lower trees or max_depth, or raise min_leaf",
  write: ({ trees, outOfBagError }) => [
    ["Trees", trees.length],
    ["Out-of-bag error", Number.isNaN(outOfBagError) ? NO_ESTIMATE : outOfBagError],
    ...writePacked(trees),
  ],
  *read(stored, schema) {
    const trees = yield* readPacked(stored.part(2), schema, true);
    if (stored.number(0, 1) !== trees.length) throw stored.damage(0, 1);
    const outOfBagError = stored.text(1, 1) === NO_ESTIMATE ? NaN : stored.number(1, 1, { min: 0, max: 1 });
    return { trees, outOfBagError };
  },
  explain: ({ trees }, row, schema, chosen) => explainAverage(trees, row, schema, chosen),
};
