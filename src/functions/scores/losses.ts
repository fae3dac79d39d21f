import { isBlock, requireBlockOrYesNo, requireProbabilities, scoredFor } from "../../cells/scores/positive-class";
import { predictedClasses } from "../../cells/scores/predicted-classes";
import { blockBrierScore, blockLogLoss, brierScore, logLoss } from "../../core/scores/losses";
import type { ScoreBlock, Scored } from "../../core/scores/scored";
import { asBlock, topKAccuracy } from "../../core/scores/top-classes";
import { actualParameter } from "../confusion/data";
import { type Declaration, declareFunction } from "../declaration";
import { number, optional, range } from "../parameters";
import { scoreParameters, scoresOf, scoresParameter } from "./arguments";
import { onPatients, onPets, PET_SCORES } from "./examples";

function declareLoss(
  described: Pick<Declaration, "name" | "summary" | "details" | "examples">,
  ofClass: (scored: Scored) => number,
  ofBlock: (block: ScoreBlock) => number,
): Declaration {
  return declareFunction({
    ...described,
    parameters: scoreParameters,
    *body([actual, cells, label]) {
      const scores = requireProbabilities(yield* scoresOf(actual, cells));
      return label === undefined && isBlock(scores) ? ofBlock(scores) : ofClass(scoredFor(scores, label));
    },
  });
}

const logLossFunction = declareLoss(
  {
    name: "LOG_LOSS",
    summary: "The mean of -ln(the probability given to what happened). Lower is better.",
    details: [
      "As in scikit-learn, a probability of 0 counts as 2.2E-16, so a sure mistake costs 36. Rows are not rescaled to add up to 1. A block with `class` is taken as that class against the rest.",
    ],
    examples: [onPatients("LOG_LOSS", 0.4778), onPets("LOG_LOSS", 0.7337)],
  },
  logLoss,
  blockLogLoss,
);

const brierFunction = declareLoss(
  {
    name: "BRIER_SCORE",
    summary: "The mean squared difference between the probabilities and what happened. Lower is better.",
    details: [
      "As in scikit-learn, it runs from 0 to 1 for two classes, and from 0 to 2 for more, whose differences are summed. A block with `class` is taken as that class against the rest.",
    ],
    examples: [onPatients("BRIER_SCORE", 0.1625), onPets("BRIER_SCORE", 0.4314)],
  },
  brierScore,
  blockBrierScore,
);

const topKFunction = declareFunction({
  name: "TOP_K_ACCURACY",
  summary: "The share of cases whose class is among their k highest scores.",
  details: ["As in scikit-learn, of equal scores the one further right ranks higher."],
  parameters: [
    actualParameter,
    scoresParameter,
    number("k", "How many of the highest scores count.", { min: 1, whole: true }),
  ],
  *body([actual, cells, k]) {
    const scores = requireBlockOrYesNo(yield* scoresOf(actual, cells));
    return topKAccuracy(isBlock(scores) ? scores : asBlock(scoredFor(scores, undefined)), k);
  },
  examples: [onPets("TOP_K_ACCURACY", 0.8571, ", 2")],
});

const predictedClassFunction = declareFunction({
  name: "PREDICTED_CLASS",
  summary: "The class with the highest score in each row; the leftmost of equals.",
  details: ["The result is level with the rows: a header gets a header, and a blank row a blank."],
  parameters: [
    range("scores", "A column of scores per class, with or without a header row of class names."),
    optional(
      range("classes", "The columns' classes, where there is no header. Without either they are 1, 2, 3 and so on."),
    ),
  ],
  body: ([scores, classes]) => predictedClasses(scores, classes),
  examples: [
    { formula: "=ML.PREDICTED_CLASS(B1:D8)", sheet: PET_SCORES, result: [["Predicted"], ["cat"], ["cat"], ["dog"]] },
    { formula: '=ML.PREDICTED_CLASS({0.2,0.8;0.5,0.5}, {"no","yes"})', result: [["yes"], ["no"]] },
  ],
});

export const lossFunctions = [logLossFunction, brierFunction, topKFunction, predictedClassFunction];
