import type { Input } from "../../cells/input";
import { labelKey } from "../../cells/labels/label";
import type { Schema } from "../../cells/models/schema";
import type { Wish } from "../../cells/models/table/feature";
import { readRows } from "../../cells/models/table/read-rows";
import { type FeatureTable, readingFeatureTable } from "../../cells/models/table/read-table";
import type { Wishes } from "../../cells/models/table/wishes";
import { type Training, trainingOn } from "../../cells/models/training";
import type { Rows } from "../../core/learners/learner";
import { rowsBetween } from "../../core/learners/subset";
import { Refusal } from "../../core/refusal";
import type { Work } from "../../core/work";
import { guessPredictions, isNamedPrediction } from "../source/guess-columns";
import { isWithinUnit, looseValue } from "../source/profile";
import { type Column, inputOf, type Source } from "../source/source";

/** What is wished for some columns, by their indexes. The reader judges the others. */
export type ColumnWishes = ReadonlyMap<number, Wish>;

/** A source, read as the model functions read their `features` and `labels`. */
export interface Lesson {
  readonly source: Source;
  readonly classColumn: Column;
  /** The column of each of the schema's features. */
  readonly columns: readonly Column[];
  readonly wishes: Wishes;
  /** Those columns from their header down. A source without a header is lent one. */
  readonly features: Input;
  readonly table: FeatureTable;
  /** The table's schema, with classes and categories as the sheet shows them: dates as dates. */
  readonly shown: Schema;
}

/** Predictions of the class, and the probabilities beside them. A model that learned from them would only look good. */
export function answerColumns(source: Source, classColumn: Column): Column[] {
  const predicted = guessPredictions(source, classColumn).filter(isNamedPrediction);
  const isProbability = (column: Column): boolean =>
    column.index > predicted[0]?.index && isWithinUnit(column) && classColumn.keys.has(labelKey(column.name));
  return source.columns.filter((column) => predicted.includes(column) || isProbability(column));
}

/**
 * One range serves a formula better than several, so unused columns between the used ones stay, and the option `ignore`
 * names them. That takes names which a list of options can hold.
 */
function spanOf({ columns }: Source, used: readonly Column[]): readonly Column[] {
  const span = columns.slice(used[0].index, used[used.length - 1].index + 1);
  const isNameable = (column: Column): boolean =>
    column.header !== undefined &&
    !/[,;="']/.test(column.name) &&
    !span.some((other) => other !== column && labelKey(other.name) === labelKey(column.name));
  const kept = new Set(used);
  return span.every((column) => kept.has(column) || isNameable(column)) ? span : used;
}

function* headedInput(source: Source, name: string, columns: readonly Column[]): Work<Input> {
  const { cells, addressOf } = yield* inputOf(source, name, columns);
  return {
    name,
    cells: [columns.map((column) => column.name), ...cells.slice(source.start)],
    addressOf: (row, at) => addressOf!(source.start - 1 + row, at),
  };
}

export function* readingLesson(source: Source, classColumn: Column, wished: ColumnWishes): Work<Lesson> {
  if (source.columns.length < 2)
    throw new Refusal("Select a table with a row per case: columns of features, and one that holds the class.");
  const wishOf = (column: Column): Wish | undefined => (column === classColumn ? "ignore" : wished.get(column.index));
  const used = source.columns.filter((column) => wishOf(column) !== "ignore");
  if (used.length === 0) throw new Refusal("There is no feature to learn from: tick at least one.");
  const columns = spanOf(source, used);
  const wishes: Partial<Record<Wish, string>> = {};
  for (const column of columns) {
    const wish = wishOf(column);
    if (wish) wishes[wish] = wishes[wish] ? `${wishes[wish]};${column.name}` : column.name;
  }
  const features = yield* headedInput(source, "the table", columns);
  const labels = yield* headedInput(source, classColumn.name, [classColumn]);
  const table = yield* readingFeatureTable(features, labels, wishes);
  const shown = {
    classes: table.schema.classes.map(classColumn.show),
    features: table.schema.features.map((one, at) => ({ ...one, categories: one.categories?.map(columns[at].show) })),
  };
  return { source, classColumn, columns, wishes, features, table, shown };
}

/** Options as typed, by their names. An empty one keeps its default. */
export type OptionValues = Readonly<Record<string, string>>;

export function readLessonTraining({ table, wishes }: Lesson, method: string, options: OptionValues = {}): Training {
  const given = Object.entries({ ...options, ...wishes }).filter(([, value]) => String(value).trim() !== "");
  return trainingOn(table, method, given.length > 0 ? { name: "the options", cells: given } : undefined);
}

/** The source's row for a row of the lesson's cells. */
export function sourceRowOf({ source }: Lesson, row: number): number {
  return source.start - 1 + row;
}

/** The number that the sheet shows for a row of the lesson's cells. */
export function sheetRowOf(lesson: Lesson, row: number): number {
  return lesson.classColumn.area.row + sourceRowOf(lesson, row) + 1;
}

export function isEmptyRow({ features }: Lesson, row: number): boolean {
  return features.cells[row].every((cell) => looseValue(cell) === null);
}

/** One row of the lesson's cells as PREDICT reads it, whether it has a class or not. */
export function readLessonRow({ features, table }: Lesson, row: number): Rows {
  const cells = [features.cells[0], features.cells[row]];
  const addressOf = (at: number, column: number): string => features.addressOf!(at * row, column);
  const { rows } = readRows({ ...features, cells, addressOf }, table.schema);
  return rowsBetween(rows, rows.rowCount - 1, rows.rowCount);
}

/** How well a source suits learning: 1 for a table of features with a class, 0 if it has nothing to learn from. */
export function suitsLearning({ columns }: Source): number {
  if (columns.length < 2) return 0;
  return columns.length > 2 && columns.some(({ kind }) => kind === "labels") ? 1 : 0.4;
}
