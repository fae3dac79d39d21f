import type { Table } from "../../cells/cell";
import { lineOf } from "../../cells/input";
import { modelsTable, modelStandings, segmentsTable, segmentStandings } from "../../cells/statistics/comparison-tables";
import { modelLines, readingModels } from "../../cells/statistics/read-models";
import { readingSegments } from "../../cells/statistics/read-segments";
import { mcNemar, pairUp } from "../../core/statistics/mcnemar";
import { actualParameter, predictedParameter } from "../confusion/data";
import { declareFunction } from "../declaration";
import { drive } from "../../cells/jobs/drive";
import { range } from "../parameters";
import { levelParameter } from "./level";

/** Two spam filters on mail from two sites. It fills A1:D9. */
const FILTERS: Table = [
  ["actual", "old", "new", "site"],
  ["spam", "spam", "spam", "north"],
  ["spam", "ham", "spam", "north"],
  ["spam", "ham", "spam", "south"],
  ["spam", "ham", "ham", "south"],
  ["ham", "ham", "ham", "north"],
  ["ham", "spam", "ham", "north"],
  ["ham", "ham", "ham", "south"],
  ["ham", "ham", "ham", "south"],
];

const COLUMNS =
  "the cases, and accuracy, balanced accuracy, macro F1, kappa and MCC, each with its lower and upper end";

const mcNemarTest = declareFunction({
  name: "MCNEMAR",
  summary: "The exact two-sided p-value of McNemar's test that two models are equally accurate on the same cases.",
  details: [
    "Only the cases that just one model gets right count. A small p-value says that they favour one model more than chance would.",
  ],
  parameters: [
    actualParameter,
    range("predicted_a", "The first model's labels, as many as actual."),
    range("predicted_b", "The second model's labels, as many as actual."),
  ],
  *body([actual, first, second]) {
    const models = yield* readingModels(lineOf(actual), [lineOf(first), lineOf(second)]);
    return mcNemar(pairUp(models.actual, models.predictions[0], models.predictions[1]));
  },
  examples: [{ formula: "=ML.MCNEMAR(A1:A9, B1:B9, C1:C9)", sheet: FILTERS, result: 0.25 }],
});

const compareModels = declareFunction({
  name: "COMPARE_MODELS",
  summary: "A row per model with its main metrics and their intervals, and McNemar's test against the most accurate.",
  details: [`A row holds ${COLUMNS}. The p-values are not adjusted for the number of models.`],
  parameters: [
    actualParameter,
    range("predictions", "A column of predicted labels per model, as tall as actual; a header row names them."),
    levelParameter,
  ],
  cancelable: true,
  async body([actual, predictions, level], { signal }) {
    const models = await drive(readingModels(lineOf(actual), modelLines(lineOf(actual), predictions)), signal);
    return modelsTable(models, await drive(modelStandings(models, level), signal));
  },
  examples: [
    {
      formula: "=ML.COMPARE_MODELS(A1:A9, B1:C9)",
      sheet: FILTERS,
      result: [
        ["Model", "Cases", "Accuracy", "Accuracy lower", "Accuracy upper"],
        ["old", 8, 0.5, 0.2152, 0.7848],
        ["new", 8, 0.875, 0.5291, 0.9776],
      ],
    },
  ],
});

const metricsBy = declareFunction({
  name: "METRICS_BY",
  summary: "A row per segment, such as a site or an age band, with its main metrics and their intervals.",
  details: [`A row holds ${COLUMNS}. Rows without a segment come under \`(blank)\`, and the last row is \`(all)\`.`],
  parameters: [
    actualParameter,
    predictedParameter,
    range("group", "The segment of each case, as many as actual."),
    levelParameter,
  ],
  cancelable: true,
  async body([actual, predicted, group, level], { signal }) {
    const segments = await drive(readingSegments(lineOf(actual), lineOf(predicted), lineOf(group)), signal);
    return segmentsTable(await drive(segmentStandings(segments, level), signal));
  },
  examples: [
    {
      formula: "=ML.METRICS_BY(A1:A9, C1:C9, D1:D9)",
      sheet: FILTERS,
      result: [
        ["Segment", "Cases", "Accuracy", "Accuracy lower", "Accuracy upper"],
        ["north", 4, 1, 0.5101, 1],
        ["south", 4, 0.75, 0.3006, 0.9544],
        ["(all)", 8, 0.875, 0.5291, 0.9776],
      ],
    },
  ],
});

export const comparisonFunctions = [mcNemarTest, compareModels, metricsBy];
