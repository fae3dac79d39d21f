import type { Value } from "../../cells/cell";
import { drive } from "../../cells/jobs/drive";
import { runJob } from "../../cells/jobs/run-job";
import { requireRoom } from "../../cells/limits";
import type { Model } from "../../cells/models/model";
import { writeModel } from "../../cells/models/store/write-model";
import { readingRows } from "../../cells/models/table/read-rows";
import type { Training } from "../../cells/models/training";
import { fitToSheet } from "../../cells/result";
import { listing } from "../../core/blocks";
import type { Entry } from "../../workbook/sheet-plan";
import { type Insertion, newSheet, NOT_LIVE } from "../kit/insert-menu";
import { formulaOf, headedOf } from "../sheets/operands";
import type { SheetBuilder } from "../sheets/sheet-builder";
import { isEmptyRow, type Lesson } from "./lesson";
import { nameOfTraining } from "./validation";

/** A training with its lesson, and a way to its model, which not every view has at hand. */
export interface Trained {
  readonly lesson: Lesson;
  readonly training: Training;
  readonly model: () => Model | Promise<Model>;
}

/** Such as: C4.5 for "play", from Data!A1:E15 (max_depth=3). */
export function originOf({ source, classColumn }: Lesson, { method, optionsText }: Training): string {
  return `${method} for "${classColumn.name}", from ${source.title}${optionsText && ` (${optionsText})`}`;
}

export function trainFormula({ source, columns, classColumn }: Lesson, { method, optionsText }: Training): string {
  const data = [headedOf(source, ...columns), headedOf(source, classColumn)];
  return formulaOf("TRAIN", ...data, method, optionsText || undefined);
}

/** One sheet as ML formulas and as values. `what` is its name. */
export function liveOrFixed(
  { source }: Lesson,
  what: string,
  fill: (sheet: SheetBuilder) => Promise<void>,
): Insertion[] {
  const obstacle = !source.isLive ? NOT_LIVE : source.start === 0 ? "The formula needs a header row" : undefined;
  return [
    { title: `${what}, as an ML formula`, note: obstacle, isDisabled: !!obstacle, run: newSheet(what, fill, true) },
    { title: `${what}, as values`, run: newSheet(what, fill) },
  ];
}

export function modelInsertions({ lesson, training, model }: Trained): Insertion[] {
  return liveOrFixed(lesson, "Model", async (sheet) => {
    const cells = fitToSheet(writeModel(training, (await model()).fit), () => "");
    sheet.result({ text: trainFormula(lesson, training), cells });
  });
}

/** Entries level with the source: a header, then one row for each row of the lesson's cells that is not empty. */
export async function besideLesson(
  lesson: Lesson,
  header: Entry[],
  rowAt: (row: number) => Entry[],
): Promise<Entry[][]> {
  const { source, features } = lesson;
  const blank = header.map(() => null);
  const top = Array.from({ length: source.start }, (_, row) => (row === source.start - 1 ? header : blank));
  const rows = listing(features.cells.length - 1, (at) => (isEmptyRow(lesson, at + 1) ? blank : rowAt(at + 1)));
  return top.concat(await drive(rows));
}

async function predictionEntries({ lesson, training, model }: Trained, withScores: boolean): Promise<Entry[][]> {
  const { schema } = lesson.table;
  const { classes } = schema;
  const { rows, headerRow } = await drive(readingRows(lesson.features, schema));
  if (withScores) requireRoom(rows.rowCount, classes.length + 1, "insert the predictions without probabilities");
  const found = await runJob("predict", [await model(), rows, withScores]);
  const header: Value[] = [`predicted (${nameOfTraining(training)})`, ...(withScores ? classes : [])];
  return besideLesson(lesson, header, (row) => {
    const at = row - headerRow - 1;
    return [
      classes[found.classes[at]],
      ...(found.scores?.subarray(at * classes.length, (at + 1) * classes.length) ?? []),
    ];
  });
}

export function predictionInsertion(trained: Trained, withScores = false): Insertion {
  return {
    title: withScores ? "Predictions with probabilities" : "Predictions column",
    note: withScores ? "And a column for each class" : "Beside the table; also where the class is blank",
    run: (pane) => pane.insertBeside(trained.lesson.source, () => predictionEntries(trained, withScores)),
  };
}
