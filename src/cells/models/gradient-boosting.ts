import { type BoostingFit, boostingLearner, type BoostingSettings } from "../../core/boosting/learner";
import { boostedClasses } from "../../core/boosting/softmax-loss";
import { contributionsOf } from "../../core/tree/contributions";
import { textOf } from "../cell";
import { contributionTable } from "../trees/explain";
import { maxDepthOption, minLeafOption } from "../trees/options";
import { readPacked, writePacked } from "../trees/packed";
import type { Method } from "./method";
import { numberOption, seedOption, switchOption } from "./option";

const MOST_ROUNDS = 10_000;
const MOST_LEAVES = 1024;

export const gradientBoosting: Method<BoostingSettings, BoostingFit> = {
  name: "gradient boosting",
  aliases: ["boosting", "gradient boosted trees", "GBM", "GBDT"],
  summary: "Small trees, each mending the errors of those before: often the most accurate on a large table.",
  options: {
    rounds: numberOption(
      "rounds",
      "How many times a tree is added for each class.",
      100,
      { min: 1, max: MOST_ROUNDS, whole: true },
      ["n_estimators", "max_iter", "nrounds"],
    ),
    rate: numberOption(
      "rate",
      "How much of each tree's correction is taken; a lower rate needs more rounds.",
      0.1,
      { min: 0.001, max: 1 },
      ["learning_rate", "eta", "shrinkage"],
    ),
    leaves: numberOption("leaves", "The most leaves of a tree.", 31, { min: 2, max: MOST_LEAVES, whole: true }, [
      "num_leaves",
      "max_leaf_nodes",
    ]),
    maxDepth: maxDepthOption,
    minLeaf: {
      ...minLeafOption(
        1,
        "The fewest rows that a leaf may hold: by default 20, or a tenth of the rows if that is less.",
      ),
      fallback: undefined,
    },
    l2: numberOption("l2", "How strongly the leaves' values are drawn to 0.", 0.1, { min: 0, max: 1_000_000 }, [
      "lambda",
      "reg_lambda",
      "l2_regularization",
    ]),
    earlyStopping: switchOption(
      "early_stopping",
      "Holds out a tenth of the rows, and keeps the rounds up to the best one for them.",
      false,
    ),
    patience: numberOption(
      "patience",
      "With early_stopping, how many rounds without improvement end the training.",
      10,
      { min: 1, whole: true },
      ["n_iter_no_change"],
    ),
    seed: seedOption,
  },
  learner: boostingLearner,
  shrink: "lower rounds or leaves",

  write: ({ priors, trees, gains }, { classes, features }) => [
    ["Rounds", trees.length / Math.max(boostedClasses(priors).length, 1)],
    ["Class", "Prior"],
    ...classes.map((label, at) => [label, priors[at]]),
    ["Feature", "Gain"],
    ...features.map(({ name }, at) => [name, gains[at]]),
    ...writePacked(trees),
  ],

  *read(stored, schema) {
    const { classes, features } = schema;
    const firstGain = classes.length + 3;
    const priors = Float64Array.from(classes, (_, at) => stored.number(2 + at, 1, { min: 0, max: 1 }));
    const gains = Float64Array.from(features, (_, at) => stored.number(firstGain + at, 1, { min: 0 }));
    const trees = yield* readPacked(stored.part(firstGain + features.length), schema, false);
    if (!priors.some((prior) => prior > 0)) throw stored.damage(2, 1);
    if (stored.number(0, 1) * boostedClasses(priors).length !== trees.length) throw stored.damage(0, 1);
    return { priors, trees, gains };
  },

  explain({ priors, trees }, row, schema, chosen) {
    const name = textOf(schema.classes[chosen]);
    const boosted = boostedClasses(priors);
    if (boosted.length !== 1) {
      const { base, byFeature } = contributionsOf(trees, row, chosen);
      return contributionTable(
        { base: base + Math.log(priors[chosen]), byFeature },
        row,
        schema,
        `the score of ${name}`,
      );
    }
    const sign = chosen === boosted[0] ? 1 : -1;
    const { base, byFeature } = contributionsOf(trees, row, boosted[0]);
    const other = priors.find((prior, label) => prior > 0 && label !== chosen) ?? 1;
    const logOdds = {
      base: sign * base + Math.log(priors[chosen] / other),
      byFeature: byFeature.map((part) => sign * part),
    };
    return contributionTable(logOdds, row, schema, `the log-odds of ${name}`);
  },
};
