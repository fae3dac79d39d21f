import { Refusal } from "../../core/refusal";
import type { ScoreBlock } from "../../core/scores/scored";
import { finish, type Work } from "../../core/work";
import { isNumber, type Value } from "../cell";
import { type Line, placeIn, requireSameLength, valueIn } from "../input";
import { classFinder, exactKey, keyAmong } from "../labels/label";
import { type Labels, readLabels } from "../labels/read-labels";
import { readNumbers } from "../numbers";
import { counted, formatCount } from "../wording";
import { matchColumns, namesEveryClass } from "./class-columns";
import { cellsAt, findHeading, type Heading, headingAt, isFraction } from "./heading";

/** The rows that have an actual label, with their scores. With several columns, column c belongs to class c. */
export interface Scores extends ScoreBlock {
  readonly classes: readonly Value[];
  /** The name of the actual labels, for messages. */
  readonly actualName: string;
  /** Words for the cell that holds a case's score. */
  readonly placeOf: (column: number, index: number) => string;
}

interface Top {
  readonly labels: Labels;
  readonly heading?: Heading;
}

function firstLabelled(actual: Line): number {
  let row = 0;
  while (row < actual.length - 1 && valueIn(actual, row) === null) row++;
  return row;
}

function labelsUnder(actual: Line, start: number | undefined, heading?: Heading): Labels {
  // Columns for both "a" and "A" make case tell classes apart, as listing them does.
  if (!heading || keyAmong(heading.names) !== exactKey) return readLabels([actual], { start });
  return readLabels([actual], { start, classes: { name: "the header of the scores", cells: [heading.names] } });
}

const canName = (heading: Heading, { classes }: Labels): boolean =>
  !heading.isNumeric || namesEveryClass(heading, classes);

/** The labels, and the row that names the score columns if there is one. */
function readTop(actual: Line, lines: readonly Line[]): Top {
  if (lines.length > 1 && lines[0].length === actual.length + 1) {
    // The class names may be selected with the scores, and the labels without their header.
    const heading = headingAt(lines, 0);
    const labels = heading && labelsUnder(actual, undefined, heading);
    if (heading && labels?.start === 0 && canName(heading, labels)) return { labels, heading };
  }
  requireSameLength([actual, ...lines]);
  const heading = findHeading(lines, actual);
  if (heading && heading.row + 1 < actual.length) {
    const labels = labelsUnder(actual, heading.row + 1, heading);
    const find = classFinder(labels.classes);
    const above = Array.from({ length: heading.row + 1 }, (_, row) => valueIn(actual, row));
    const isAboveData = above.every((label) => label === null || find(label) < 0);
    if (isAboveData && canName(heading, labels)) return { labels, heading };
  }
  // A label beside a fractional score is a case, however rare its class. A whole number may yet name the scores' class.
  const first = cellsAt(lines, firstLabelled(actual));
  const start = first.some(isFraction) ? 0 : undefined;
  return { labels: readLabels([actual], { start, expectsCase: first.every(isNumber) }) };
}

/** The same, below a known number of title and header rows. */
function readBelow(actual: Line, lines: readonly Line[], start: number): Top {
  const names = start > 0 ? cellsAt(lines, start - 1).map((name) => name ?? "") : [];
  const heading = names.some((name) => name !== "") ? { row: start - 1, names, isNumeric: false } : undefined;
  return { labels: labelsUnder(actual, start, heading), heading };
}

/** Picks from a value per row those of the rows that have a class. Rows without gaps need no copy. */
function pickerOf(codes: Int32Array): <Values extends Int32Array | Float64Array>(values: Values) => Values {
  const first = codes.findIndex((code) => code >= 0);
  const end = codes.findLastIndex((code) => code >= 0) + 1;
  const hasGaps = codes.subarray(first, end).includes(-1);
  return (values) => {
    if (!hasGaps) return values.subarray(first, end) as typeof values;
    const picked = values.slice(first, end);
    let count = 0;
    for (let row = first; row < end; row++) if (codes[row] >= 0) picked[count++] = values[row];
    return picked.subarray(0, count) as typeof values;
  };
}

/** Refuses a missing score, which `readNumbers` gives as NaN. */
export function requireComplete(scores: Float64Array, placeOf: (index: number) => string, wayOut: string): void {
  for (let index = 0; index < scores.length; index++)
    if (Number.isNaN(scores[index])) throw new Refusal(`There is no score in ${placeOf(index)}: ${wayOut}.`);
}

/**
 * Reads actual labels with one line of scores, or with a line per class. A row without an actual label is skipped.
 * `headerRows` counts the title and header rows, where the caller knows them.
 */
export function* readingScores(actual: Line, lines: readonly Line[], headerRows?: number): Work<Scores> {
  const { labels, heading } = headerRows === undefined ? readTop(actual, lines) : readBelow(actual, lines, headerRows);
  const match = lines.length > 1 ? matchColumns(lines, labels.classes, heading) : undefined;
  const [rowCodes] = labels.codes;
  const offset = lines[0].length - actual.length;
  const labelled = pickerOf(rowCodes);
  const placeOf = (column: number, index: number): string => {
    let skipped = 0;
    return placeIn(lines[column], offset + rowCodes.findIndex((code) => code >= 0 && skipped++ === index));
  };

  const start = offset + rowCodes.findIndex((code) => code >= 0);
  const columns: Float64Array[] = [];
  for (const [column, line] of lines.entries()) {
    yield column / lines.length;
    const scores = labelled(readNumbers(line, start, (at) => rowCodes[at - offset] < 0).subarray(offset));
    requireComplete(
      scores,
      (index) => placeOf(column, index),
      "fill it in, or clear the row's actual label to skip it",
    );
    columns.push(scores);
  }
  match?.requireNoStray(columns);

  const codes = match ? labelled(rowCodes).map((code) => match.columnOf[code]) : labelled(rowCodes);
  return { classes: match?.classes ?? labels.classes, codes, columns, actualName: actual.input.name, placeOf };
}

export function readScores(actual: Line, lines: readonly Line[], headerRows?: number): Scores {
  return finish(readingScores(actual, lines, headerRows));
}

/** Two models' scores for the same cases. */
export function* readingPairedScores(
  actual: Line,
  first: readonly Line[],
  second: readonly Line[],
): Work<[Scores, Scores]> {
  const [a, b] = [yield* readingScores(actual, first), yield* readingScores(actual, second)];
  if (a.codes.length !== b.codes.length)
    throw new Refusal(
      `${first[0].input.name} scores ${counted(a.codes.length, "case")} but ${second[0].input.name} scores ${formatCount(b.codes.length)}: select the same rows of both, with or without their headers.`,
    );
  return [a, b];
}
