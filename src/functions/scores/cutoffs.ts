import { twoByTwoTable } from "../../cells/matrix/write-matrix";
import { asColumn } from "../../cells/result";
import { bestCutoff, readGoal } from "../../cells/scores/goal";
import { eachClass, negativeLabel, twoSidedFor } from "../../cells/scores/positive-class";
import { ranked } from "../../core/scores/scored";
import { outcomesAt, pointAt, sweepOf } from "../../core/scores/sweep";
import { actualParameter } from "../confusion/data";
import { declareFunction } from "../declaration";
import { number, optional, readAs, value } from "../parameters";
import { positiveParameter, scoreParameters, scoresOf, scoresParameter } from "./arguments";
import { onPatients, PATIENTS } from "./examples";

const goalParameter = readAs(
  value("goal", '"youden" (the default), "f1", "sensitivity>=0.9", "specificity>=0.9", or costs as "fn=5, fp=1".'),
  readGoal,
);

const bestCutoffFunction = declareFunction({
  name: "BEST_CUTOFF",
  summary: "The score from which cases are best called positive, by Youden's J, F1, a least rate, or costs.",
  details: [
    "The result is one of the scores: call a case positive if it scores at least that. Of equally good cut-offs it is the highest.",
    "Youden's J is sensitivity + specificity − 1. A least sensitivity gives the best specificity that keeps it, and the reverse. Costs give the lowest total of `fn` for each missed case and `fp` for each false alarm.",
    "A cut-off looks better on the cases that chose it than it will on new ones.",
  ],
  parameters: [...scoreParameters, optional(goalParameter, { kind: "youden" })],
  *body([actual, cells, label, goal]) {
    const scores = yield* scoresOf(actual, cells);
    return asColumn(yield* eachClass(scores, label, ranked, (cases) => bestCutoff(sweepOf(cases), goal)));
  },
  examples: [
    onPatients("BEST_CUTOFF", 0.55),
    onPatients("BEST_CUTOFF", 0.85, ', "specificity>=0.9"'),
    onPatients("BEST_CUTOFF", 0.35, ', "fn=5, fp=1"'),
  ],
});

const matrixFunction = declareFunction({
  name: "CONFUSION_AT_CUTOFF",
  summary: "The labelled 2×2 matrix that results from calling a case positive if it scores at least the cut-off.",
  details: ["The class comes first, then the other class or `Rest`. Any function that takes a matrix takes it."],
  parameters: [
    actualParameter,
    scoresParameter,
    number("cutoff", "The lowest score that is called positive."),
    positiveParameter,
  ],
  *body([actual, cells, cutoff, label]) {
    const scores = yield* scoresOf(actual, cells);
    const scored = twoSidedFor(scores, label);
    yield 0.5;
    const sweep = sweepOf(ranked(scored));
    const outcomes = outcomesAt(sweep, pointAt(sweep, cutoff));
    return twoByTwoTable(scores.classes[scored.positive], negativeLabel(scores, scored.positive), outcomes);
  },
  examples: [
    {
      formula: '=ML.CONFUSION_AT_CUTOFF(A1:A11, B1:B11, 0.35, "ill")',
      sheet: PATIENTS,
      result: [
        ["Actual \\ Predicted", "ill", "well"],
        ["ill", 5, 0],
        ["well", 2, 3],
      ],
    },
  ],
});

export const cutoffFunctions = [bestCutoffFunction, matrixFunction];
