import { lineOf } from "../../cells/input";
import { drive } from "../../cells/jobs/drive";
import { asColumn } from "../../cells/result";
import { linesOf } from "../../cells/scores/heading";
import {
  eachClass,
  isBlock,
  requireBlockOrYesNo,
  requireTwoClasses,
  scoredFor,
  twoSidedFor,
} from "../../cells/scores/positive-class";
import { readingPairedScores } from "../../cells/scores/read-scores";
import { AUC_AVERAGES, averagedAuc, type Scheme } from "../../core/scores/averaged-auc";
import { aucInterval, compareAucs, estimateAuc, FEWEST_DELONG_CASES } from "../../core/scores/delong";
import { rocAuc } from "../../core/scores/roc-auc";
import { ranked, type Scored, type Traced, traced } from "../../core/scores/scored";
import { averagePrecision, sweepOf } from "../../core/scores/sweep";
import { actualParameter } from "../confusion/data";
import { type Declaration, declareFunction } from "../declaration";
import { choice, optional, range } from "../parameters";
import { levelParameter } from "../statistics/level";
import { positiveParameter, scoreParameters, scoresOf, scoresParameter } from "./arguments";
import { onPatients, onPets, PATIENTS } from "./examples";

const PER_COLUMN = "A block of scores without `class` gives a row per class, in the order of its columns.";

const rocAucFunction = declareFunction({
  name: "ROC_AUC",
  summary: "The area under the ROC curve: the chance that a case of the class outscores a case of another.",
  details: [
    "A tie counts half. An area under 0.5 means that lower scores speak for the class; it is never flipped.",
    PER_COLUMN,
  ],
  parameters: scoreParameters,
  *body([actual, scores, label]) {
    return asColumn(yield* eachClass(yield* scoresOf(actual, scores), label, ranked, rocAuc));
  },
  examples: [onPatients("ROC_AUC", 0.84), onPets("ROC_AUC", [[0.7917], [0.9], [0.9]])],
});

const averagePrecisionFunction = declareFunction({
  name: "AVERAGE_PRECISION",
  summary: "The area under the precision-recall curve: the mean precision at the scores of the class's cases.",
  details: ["As in scikit-learn, nothing is interpolated, and tied cases enter together.", PER_COLUMN],
  parameters: scoreParameters,
  *body([actual, cells, label]) {
    const scores = yield* scoresOf(actual, cells);
    return asColumn(yield* eachClass(scores, label, ranked, (cases) => averagePrecision(sweepOf(cases))));
  },
  examples: [onPatients("AVERAGE_PRECISION", 0.8529)],
});

function declareAverage(name: string, scheme: Scheme, summary: string, results: readonly number[]): Declaration {
  const help = "macro (the default) counts each class equally, weighted by its number of cases.";
  return declareFunction({
    name,
    summary,
    details: ["A class that has a column but no case is left out."],
    parameters: [actualParameter, scoresParameter, optional(choice("average", help, AUC_AVERAGES), "macro")],
    *body([actual, cells, average]) {
      const scores = requireBlockOrYesNo(requireTwoClasses(yield* scoresOf(actual, cells)));
      if (isBlock(scores)) return yield* averagedAuc(scores, scheme, average);
      return asColumn(yield* eachClass(scores, undefined, ranked, rocAuc));
    },
    examples: [onPets(name, results[0]), onPets(name, results[1], ', "weighted"')],
  });
}

const intervalFunction = declareFunction({
  name: "ROC_AUC_CI",
  summary: "DeLong's confidence interval for the area under the ROC curve: lower and upper.",
  details: [
    "The limits are the area plus and minus a multiple of DeLong's standard error, cut at 0 and 1, as in R's pROC. That error vanishes as the classes come apart, so the interval never claims more than a perfect separation of so many cases would prove (Newcombe's score limit).",
    PER_COLUMN,
  ],
  parameters: [...scoreParameters, levelParameter],
  *body([actual, scores, label, level]) {
    const intervalOf = (cases: Traced): number[] => [...aucInterval(estimateAuc(cases), level)];
    return yield* eachClass(yield* scoresOf(actual, scores), label, traced, intervalOf, FEWEST_DELONG_CASES);
  },
  examples: [onPatients("ROC_AUC_CI", [[0.5684, 1]])],
});

const testFunction = declareFunction({
  name: "ROC_AUC_TEST",
  summary: "DeLong's paired test of whether two models' areas under the ROC curve differ: the two-sided p-value.",
  details: [
    "Both models must score the same cases. Two models that rank the cases alike give 1. Where the areas differ but the difference has no variance, as between a perfect and a constant score, the result is #DIV/0!.",
    PER_COLUMN,
  ],
  parameters: [
    actualParameter,
    range("scores_a", "The first model's scores: one column, or a column per class."),
    range("scores_b", "The second model's scores for the same cases."),
    positiveParameter,
  ],
  cancelable: true,
  async body([actual, cellsA, cellsB, label], { signal }) {
    const [a, b] = await drive(readingPairedScores(lineOf(actual), linesOf(cellsA), linesOf(cellsB)), signal);
    const labels = label === undefined && isBlock(a) && isBlock(b) ? requireTwoClasses(a).classes : undefined;
    const test = async (first: Scored, second: Scored): Promise<number> =>
      (await drive(compareAucs(first, second), signal)).p;
    if (!labels) return test(twoSidedFor(a, label, FEWEST_DELONG_CASES), twoSidedFor(b, label));
    const rows: number[][] = [];
    for (const each of labels) rows.push([await test(scoredFor(a, each), scoredFor(b, each))]);
    return rows;
  },
  examples: [{ formula: '=ML.ROC_AUC_TEST(A1:A11, B1:B11, C1:C11, "ill")', sheet: PATIENTS, result: 0.232 }],
});

export const areaFunctions = [
  rocAucFunction,
  declareAverage("ROC_AUC_OVR", "one-vs-rest", "The mean AUC of each class against all the others.", [0.8639, 0.8536]),
  declareAverage("ROC_AUC_OVO", "one-vs-one", "Hand and Till's mean AUC over all pairs of classes.", [0.875, 0.8661]),
  intervalFunction,
  testFunction,
  averagePrecisionFunction,
];
