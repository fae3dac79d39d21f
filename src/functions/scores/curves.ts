import type { Table } from "../../cells/cell";
import {
  CALIBRATION_TABLE,
  curveTable,
  type CurveTable,
  LIFT_TABLE,
  PR_TABLE,
  ROC_TABLE,
} from "../../cells/scores/curve-tables";
import { requireProbabilities } from "../../cells/scores/positive-class";
import { formatCount } from "../../cells/wording";
import { MOST_CURVE_POINTS } from "../../core/scores/curves";
import { type Declaration, declareFunction } from "../declaration";
import { scoreParameters, scoresOf } from "./arguments";
import { onPatients } from "./examples";

const BY_CUTOFF = `There is a row per distinct score: a case is called positive if it scores at least that cut-off. A longer curve is thinned to at most ${formatCount(MOST_CURVE_POINTS)} of its points, which draw the same picture.`;

function declareCurve(name: string, summary: string, detail: string, table: CurveTable, firstRows: Table): Declaration {
  return declareFunction({
    name,
    summary,
    details: [
      detail,
      "The first two columns are x and y for a scatter chart. A block of scores without `class` gives the classes' curves one below the other, with the class in a last column.",
    ],
    parameters: scoreParameters,
    *body([actual, cells, label]) {
      const scores = yield* scoresOf(actual, cells);
      return yield* curveTable(table, table === CALIBRATION_TABLE ? requireProbabilities(scores) : scores, label);
    },
    examples: [onPatients(name, [[...table.header], ...firstRows])],
  });
}

export const curveFunctions = [
  declareCurve(
    "ROC_CURVE",
    "The ROC curve as a table: false and true positive rates at each cut-off.",
    BY_CUTOFF,
    ROC_TABLE,
    [
      [0, 0, ""],
      [0, 0.2, 0.95],
      [0, 0.4, 0.85],
      [0.2, 0.4, 0.75],
    ],
  ),
  declareCurve(
    "PR_CURVE",
    "The precision-recall curve as a table: recall and precision at each cut-off.",
    BY_CUTOFF,
    PR_TABLE,
    [
      [0, 1, ""],
      [0.2, 1, 0.95],
      [0.4, 1, 0.85],
      [0.4, 0.6667, 0.75],
    ],
  ),
  declareCurve(
    "CALIBRATION_CURVE",
    "Predicted probability against the share of cases that really are of the class.",
    "There is a row for each tenth of 0 to 1 that holds a case. A score on an edge belongs to the tenth below it, as in scikit-learn.",
    CALIBRATION_TABLE,
    [
      [0.05, 0, 1],
      [0.15, 0, 1],
    ],
  ),
  declareCurve(
    "LIFT_CURVE",
    "Lift and cumulative gain as a table, by the share of cases taken from the highest score down.",
    `Gain is the share of the class's cases that are found, and lift is gain divided by the share of cases taken. ${BY_CUTOFF}`,
    LIFT_TABLE,
    [
      [0.1, 2, 0.2, 0.95],
      [0.2, 2, 0.4, 0.85],
      [0.3, 1.3333, 0.4, 0.75],
    ],
  ),
];
