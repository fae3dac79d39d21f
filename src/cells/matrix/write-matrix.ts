import { type Outcomes, rankMistakes, type ShareBase, shareBase } from "../../core/confusion/confusion";
import type { Table, Value } from "../cell";
import { BLANK_LABEL, labelKey } from "../labels/label";
import { requireRoom } from "../limits";
import { CORNER } from "./banners";
import type { LabelledConfusion } from "./read-matrix";

/** The labels of a matrix's columns: its classes, and "(blank)" if any prediction was. */
export function columnLabels({ classes, confusion }: LabelledConfusion): readonly Value[] {
  return confusion.blank > 0 ? [...classes, BLANK_LABEL] : classes;
}

/** A labelled matrix of counts, or of shares of `base`. */
export function matrixTable(matrix: LabelledConfusion, base?: ShareBase): Table {
  const { classes, confusion } = matrix;
  const top = columnLabels(matrix);
  requireRoom(classes.length + 1, top.length + 1, "use CLASSIFICATION_REPORT, which takes the labels as they are");
  const body = classes.map((label) => {
    const row = new Array<Value>(top.length + 1).fill(0);
    row[0] = label;
    return row;
  });
  confusion.counts.forEach((count, at) => (body[confusion.rows[at]][confusion.columns[at] + 1] = count));
  if (base)
    body.forEach((cells, row) => {
      for (let at = 0; at < top.length; at++)
        cells[at + 1] = (cells[at + 1] as number) / shareBase(confusion, base, row, at);
    });
  return [[CORNER, ...top], ...body];
}

export function twoByTwoTable(first: Value, second: Value, { tp, fn, fp, tn }: Outcomes): Table {
  return [
    [CORNER, first, second],
    [first, tp, fn],
    [second, fp, tn],
  ];
}

/** What the other classes are called beside one class, which may itself be called "Rest". */
export function restLabel(label: Value): string {
  return labelKey(label) === "rest" ? "Others" : "Rest";
}

export function topConfusionsTable(matrix: LabelledConfusion, count: number): Table {
  const { rows, columns, counts, actual } = matrix.confusion;
  const top = columnLabels(matrix);
  const lines = Array.from(rankMistakes(matrix.confusion).subarray(0, count), (at) => [
    top[rows[at]],
    top[columns[at]],
    counts[at],
    counts[at] / actual[rows[at]],
  ]);
  return [["Actual", "Predicted", "Count", "Share of actual"], ...lines];
}
