import { type Models, readingModels } from "../../cells/statistics/read-models";
import { MOST_MODELS } from "../../cells/limits";
import { Refusal } from "../../core/refusal";
import { finish } from "../../core/work";
import type { Column, Source } from "../source/source";
import { type CompareColumns, holdsScores } from "./guess-models";

/** What the Compare view shows: the chosen columns, and the labels read from them. */
export interface Comparison {
  readonly source: Source;
  readonly actual: Column;
  readonly labelled: readonly Column[];
  readonly scored: readonly Column[];
  /** The predictions of `labelled`. */
  readonly models: Models;
}

/** Two of the models: the baseline, and the one that is held against it. */
export type Duel = readonly [first: number, second: number];

export function comparisonOf(source: Source, chosen: Omit<CompareColumns, "group">): Comparison {
  const actual = source.columns[chosen.actual];
  const columns = chosen.models.map((index) => source.columns[index]);
  if (columns.length > MOST_MODELS) throw new Refusal(`Choose at most ${MOST_MODELS} models.`);
  const labelled = columns.filter((column) => !holdsScores(column, actual));
  const read = finish(
    readingModels(
      actual.line,
      labelled.map(({ line }) => line),
      source.start,
    ),
  );
  const models = { ...read, names: labelled.map(({ name }) => name) };
  return { source, actual, labelled, scored: columns.filter((column) => !labelled.includes(column)), models };
}

/** The rows in which two models predict differently. */
export function disagreements({ actual, predictions }: Models, [first, second]: Duel): number[] {
  const rows: number[] = [];
  for (let row = 0; row < actual.length; row++)
    if (actual[row] >= 0 && predictions[first][row] !== predictions[second][row]) rows.push(row);
  return rows;
}
