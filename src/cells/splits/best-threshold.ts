import type { Criterion } from "../../core/impurity/split";
import { pick, rowsWhere } from "../../core/learners/subset";
import { Refusal } from "../../core/refusal";
import { bestCut } from "../../core/tree/best-cut";
import type { Work } from "../../core/work";
import { type Input, lineOf } from "../input";
import { readNumbers } from "../numbers";
import { readLabelsBeside } from "./read-split";

/** The best midpoint of a line of numbers for the labels beside it. */
export function* bestThreshold(attribute: Input, labels: Input, criterion: Criterion): Work<number> {
  const line = lineOf(attribute);
  const { classes, codes, start } = readLabelsBeside(line, labels);
  const hasLabel = (row: number): boolean => codes[0][row] >= 0;
  const rows = rowsWhere(line.length, hasLabel);
  yield 0;
  const data = {
    rowCount: rows.length,
    columns: [
      pick(
        readNumbers(line, start, (row) => !hasLabel(row)),
        rows,
      ),
    ],
    categoryCounts: [0],
    classCount: classes.length,
    labels: rows.map((row) => codes[0][row]),
    weights: new Float64Array(rows.length).fill(1),
  };
  const threshold = yield* bestCut(data, 0, criterion);
  if (threshold === undefined)
    throw new Refusal(`${attribute.name} has no two different numbers to cut between: select a column that varies.`);
  return threshold;
}
