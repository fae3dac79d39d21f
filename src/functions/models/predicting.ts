import type { Table } from "../../cells/cell";
import type { Input } from "../../cells/input";
import { drive } from "../../cells/jobs/drive";
import { runJob } from "../../cells/jobs/run-job";
import { requireRoom } from "../../cells/limits";
import { explanationOf, importanceOf } from "../../cells/models/model";
import { readingModel } from "../../cells/models/store/read-model";
import { readingRows, readRows } from "../../cells/models/table/read-rows";
import { resultHeight, writePredictions } from "../../cells/models/write-predictions";
import { type Call, declareFunction } from "../declaration";
import { range } from "../parameters";
import { WEATHER } from "../samples";
import { modelParameter } from "./parameters";

const BAYES = 'ML.TRAIN(A1:D15, E1:E15, "naive bayes")';
const NEW_DAY = '{"sunny",66,90,TRUE}';

const rowsParameter = range(
  "rows",
  "The rows to predict: under a header row, or with the features in the model's order.",
);

const MATCHING =
  "Under a header row, columns are matched by name, other columns are ignored, and the result has a header too. Without one they go by position. A blank, a `?` and a category that training never saw are missing.";

async function predictions(cells: Input, input: Input, withScores: boolean, call: Call): Promise<Table> {
  const model = await drive(readingModel(cells), call.signal);
  const { classes } = model.schema;
  const read = await drive(readingRows(input, model.schema), call.signal);
  if (withScores) requireRoom(resultHeight(read), classes.length, "take fewer rows at a time, or use PREDICT");
  return writePredictions(read, classes, await runJob("predict", [model, read.rows, withScores], call));
}

export const predict = declareFunction({
  name: "PREDICT",
  summary: "The class that a model gives each row.",
  details: [
    MATCHING,
    "One formula over all rows is quicker than one filled down, since Excel passes the whole model to each.",
  ],
  parameters: [modelParameter, rowsParameter],
  cancelable: true,
  body: ([model, rows], call) => predictions(model, rows, false, call),
  examples: [
    { formula: `=ML.PREDICT(${BAYES}, ${NEW_DAY})`, sheet: WEATHER, result: "no" },
    { formula: `=ML.PREDICT(${BAYES}, A1:D4)`, sheet: WEATHER, result: [["predicted"], ["no"], ["no"], ["yes"]] },
  ],
});

export const predictScores = declareFunction({
  name: "PREDICT_SCORES",
  summary: "The probability that a model gives each class, for each row.",
  details: [MATCHING, "The columns follow the order of the classes in the model, and each row sums to 1."],
  parameters: [modelParameter, rowsParameter],
  cancelable: true,
  body: ([model, rows], call) => predictions(model, rows, true, call),
  examples: [
    {
      formula: `=ML.PREDICT_SCORES(${BAYES}, A1:D2)`,
      sheet: WEATHER,
      result: [
        ["no", "yes"],
        [0.6674, 0.3326],
      ],
    },
  ],
});

export const explain = declareFunction({
  name: "EXPLAIN",
  summary: "Why a model gives one row its class.",
  details: [
    "Below the class and its probability stands the method's own account: the path through a tree, the factors of naive Bayes, the terms of logistic regression, or the votes of a strategy.",
  ],
  parameters: [modelParameter, range("row", "One row, with or without the header row above it.")],
  *body([cells, row]) {
    const model = yield* readingModel(cells);
    return explanationOf(model, readRows(row, model.schema).rows);
  },
  examples: [
    {
      formula: `=ML.EXPLAIN(${BAYES}, A2:D2)`,
      sheet: WEATHER,
      result: [
        ["Predicted", "no", "Probability", 0.6674],
        ["Factor", "Value", "no", "yes"],
        ["Prior", "", 0.3571, 0.6429],
        ["outlook", "sunny", 0.5, 0.25],
      ],
    },
  ],
});

export const importance = declareFunction({
  name: "IMPORTANCE",
  summary: "How much each feature matters to a model, as shares that sum to 1, the largest first.",
  details: [
    "Each method measures it in its own way, so compare features within one model. It shows what the model uses, not what causes the class.",
  ],
  parameters: [modelParameter],
  *body([cells]) {
    const shares = importanceOf(yield* readingModel(cells));
    return [["Feature", "Importance"], ...shares.map(({ name, share }) => [name, share])];
  },
  examples: [
    { formula: `=ML.IMPORTANCE(${BAYES})`, sheet: WEATHER, result: [["Feature", "Importance"], ["humidity"]] },
  ],
});
