import { calibrationOf } from "../../core/scores/calibration";
import { curveOf, GAIN, LIFT, PRECISION_RECALL, type Projection, ROC } from "../../core/scores/curves";
import { ranked } from "../../core/scores/scored";
import { type Sweep, sweepOf } from "../../core/scores/sweep";
import type { Work } from "../../core/work";
import type { Table, Value } from "../cell";
import { requireRoom } from "../limits";
import { eachClass } from "./positive-class";
import type { Scores } from "./read-scores";

/** A curve as a table. Its first two columns are x and y, so that a scatter chart takes them as they are. */
export interface CurveTable {
  readonly header: readonly string[];
  readonly rowsOf: (sweep: Sweep) => Table;
}

function byCutoff(projection: Projection, x: string, y: string): CurveTable {
  return {
    header: [x, y, "Cut-off"],
    rowsOf: (sweep) => curveOf(sweep, projection).map(({ x, y, at }) => [x, y, at === 0 ? "" : sweep.cutoffs[at]]),
  };
}

export const ROC_TABLE = byCutoff(ROC, "False positive rate", "True positive rate");

export const PR_TABLE = byCutoff(PRECISION_RECALL, "Recall", "Precision");

export const LIFT_TABLE: CurveTable = {
  header: ["Share of cases", "Lift", "Gain", "Cut-off"],
  rowsOf: (sweep) => curveOf(sweep, LIFT).map(({ x, y, at }) => [x, y, GAIN.y(sweep, at), sweep.cutoffs[at]]),
};

export const CALIBRATION_TABLE: CurveTable = {
  header: ["Mean score", "Share positive", "Cases"],
  rowsOf: (sweep) => calibrationOf(sweep).map(({ x, y, cases }) => [x, y, cases]),
};

/** The curve of the class `label`; or, for a block without one, the curves one below the other, with their classes. */
export function* curveTable({ header, rowsOf }: CurveTable, scores: Scores, label?: Value): Work<Table> {
  let rowCount = 1;
  const curves = yield* eachClass(scores, label, ranked, (cases) => {
    const sweep = sweepOf(cases);
    const rows = sweep.positives > 0 ? rowsOf(sweep) : [];
    requireRoom((rowCount += rows.length), header.length + 1, "give class, for one curve at a time");
    return rows;
  });
  if (curves.length === 1) return [[...header], ...curves[0]];
  return [[...header, "Class"], ...curves.flatMap((rows, code) => rows.map((row) => [...row, scores.classes[code]]))];
}
