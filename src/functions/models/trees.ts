import { cellAddress, parseBox, SHEET_COLUMNS, SHEET_ROWS } from "../../cells/address";
import { textOf, type Value } from "../../cells/cell";
import { runJob } from "../../cells/jobs/run-job";
import { readingModel } from "../../cells/models/store/read-model";
import { readTraining } from "../../cells/models/training";
import { treeFormula } from "../../cells/trees/formula/tree-formula";
import { treePartsOf } from "../../cells/trees/model-parts";
import { rulesTable } from "../../cells/trees/rules-table";
import { quote } from "../../cells/wording";
import { Refusal } from "../../core/refusal";
import { declareFunction } from "../declaration";
import { optional, value } from "../parameters";
import { WEATHER } from "../samples";
import { modelParameter, trainingParameters } from "./parameters";

const treeRules = declareFunction({
  name: "TREE_RULES",
  summary: "A tree as rules: one per leaf, with its support and confidence.",
  details: [
    "Support is the training cases that reached the leaf, and confidence is the share of them that have its class. A C5.0 model trained with `rules=true` gives its own simplified rules.",
  ],
  parameters: [modelParameter],
  *body([cells]) {
    const model = yield* readingModel(cells);
    return rulesTable(treePartsOf(model), model.schema);
  },
  examples: [
    {
      formula: "=ML.TREE_RULES(ML.TRAIN(A1:D15, E1:E15))",
      sheet: WEATHER,
      result: [
        ["Rule", "If", "Then", "Support", "Confidence"],
        [1, "outlook = overcast", "yes", 4, 1],
        [2, "outlook = rainy AND windy = FALSE", "yes", 3, 1],
        [3, "outlook = rainy AND windy = TRUE", "no", 2, 1],
        [4, "outlook = sunny AND humidity <= 75", "yes", 2, 1],
        [5, "outlook = sunny AND humidity > 75", "no", 3, 1],
      ],
    },
  ],
});

const treeSteps = declareFunction({
  name: "TREE_STEPS",
  summary: "How a tree is grown: the split table of every node, and each pruning decision.",
  details: [
    "It is the record of the training that `TRAIN` does with the same arguments, for ID3, C4.5, C5.0 or CART. Nodes are numbered level by level, in the tree before pruning.",
    "The last column says why each split won, lost or was ruled out.",
  ],
  parameters: trainingParameters,
  cancelable: true,
  body: async (args, call) => runJob("treeSteps", [await readTraining(...args, call.signal)], call),
  examples: [
    {
      formula: '=ML.TREE_STEPS(A1:D15, E1:E15, "ID3")',
      sheet: WEATHER,
      result: [
        ["Node", "Rows", "Attribute", "Value", "Total", "no", "yes", "Entropy", "Gain"],
        [1, "(all rows)", "(all)", "", 14, 5, 9, 0.9403, ""],
        [1, "", "outlook", "overcast", 4, 0, 4, 0, 0.2467],
      ],
    },
  ],
});

/** References to some cells side by side, from the one that a user named. */
function cellsFrom(first: Value, count: number): string[] {
  const text = textOf(first);
  const box = /^\$?[A-Z]{1,3}\$?[1-9]\d*$/i.test(text) ? parseBox(text) : undefined;
  if (!box || box.row >= SHEET_ROWS || box.column + count > SHEET_COLUMNS)
    throw new Refusal(
      `first_cell is ${quote(first)}: give the address of the first feature's cell in quotes, as in "A2".`,
    );
  return Array.from({ length: count }, (_, at) => cellAddress(box.row, box.column + at));
}

const treeFormulaFunction = declareFunction({
  name: "TREE_FORMULA",
  summary: "A tree as the text of a native Excel formula, which predicts without the add-in.",
  details: [
    "The formula reads one row, with the features side by side in their training order. Paste its text into a cell and fill it down.",
    "A tree past Excel's 8,192 characters or 64 levels is refused. ID3, C4.5 and C5.0 share a row with a missing value among the branches: the formula does too if training met missing values and there is room, and otherwise says in that row that it cannot.",
  ],
  parameters: [
    modelParameter,
    optional(value("first_cell", 'The address of the first feature\'s cell, as text; "A2" if omitted.'), "A2"),
  ],
  *body([cells, first]) {
    const model = yield* readingModel(cells);
    return treeFormula(treePartsOf(model), model.schema, cellsFrom(first, model.schema.features.length));
  },
  examples: [
    {
      formula: '=ML.TREE_FORMULA(ML.TRAIN(C1:C15, E1:E15, "CART", "max_depth=1"), "C2")',
      sheet: WEATHER,
      result: '=IF(IFERROR(VALUE(TRIM(SUBSTITUTE(C2,"\u00a0"," ")))<=82.5,FALSE),"yes","no")',
    },
  ],
});

export const treeFunctions = [treeRules, treeSteps, treeFormulaFunction];
