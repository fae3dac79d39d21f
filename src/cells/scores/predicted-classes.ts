import { Refusal } from "../../core/refusal";
import { bestColumns } from "../../core/scores/top-classes";
import { sum } from "../../core/sum";
import { isNumber, numberOf, type Table, type Value } from "../cell";
import { type Input, type Line, placeIn } from "../input";
import { classFinder } from "../labels/label";
import { readListedClasses } from "../labels/read-labels";
import { heightInUse } from "../limits";
import { readNumbers } from "../numbers";
import { quoteSome } from "../wording";
import { requireDistinct, undecorated } from "./class-columns";
import { cellsAt, columnsOf, findHeading, type Heading, isFraction } from "./heading";
import { requireComplete } from "./read-scores";

const ROWS_COMPARED = 100;

const isProbability = (cell: Value | null): boolean => !(numberOf(cell) < 0 || numberOf(cell) > 1);

/** Whether a top row of distinct whole numbers names the classes. Without labels, only the rows below can tell. */
function isNumericHeader(lines: readonly Line[], { row, names }: Heading, listed?: readonly Value[]): boolean {
  const count = Math.min(ROWS_COMPARED, lines[0].length - row - 1);
  const rows = Array.from({ length: count }, (_, at) => cellsAt(lines, row + 1 + at).filter(isNumber));
  const below = rows.flat();
  // A fully grown tree is sure of every case.
  const areSure = below.length > 0 && rows.every((cells) => cells.length === 0 || sum(cells.map(numberOf)) === 1);
  if (!below.some(isFraction) && !(areSure && below.every(isProbability))) return false;
  if (below.every(isProbability) && !names.every(isProbability)) return true;
  if (names.every((name) => typeof name === "string") && below.some((cell) => typeof cell === "number")) return true;
  if (!names.every((name, at) => numberOf(name) === numberOf(names[0]) + at)) return false;
  // 0 and 1 are also a sure case's probabilities. Taken as such, a header gets a class but every case gets its own.
  if (listed) return !names.every(isProbability) && names.map(classFinder(listed)).every((at) => at >= 0);
  throw new Refusal(
    `${quoteSome(names)} from ${placeIn(lines[0], row)} on may be a header or scores: give classes, and select the scores without a header.`,
  );
}

function classesOf(lines: readonly Line[], heading?: Heading, listed?: readonly Value[]): readonly Value[] {
  if (heading) {
    const plain = heading.names.map(undecorated);
    const isDecorated = plain.every(
      (name, at) => name !== heading.names[at] && !/^class/i.test(`${heading.names[at]}`),
    );
    const names = isDecorated ? plain : heading.names;
    requireDistinct(names, (at) => placeIn(lines[at], heading.row));
    if (!listed) return names;
    const indexes = names.map(classFinder(listed));
    if (indexes.every((at) => at >= 0)) return indexes.map((at) => listed[at]);
    const stray = indexes.indexOf(-1);
    if (indexes.some((at) => at >= 0))
      throw new Refusal(
        `${quoteSome([names[stray]])} in ${placeIn(lines[stray], heading.row)} is not among classes: correct the header or the list.`,
      );
  }
  if (listed && listed.length !== lines.length)
    throw new Refusal(
      `scores has ${lines.length} columns but classes lists ${listed.length}: give one class per column.`,
    );
  return listed ?? lines.map((_, at) => at + 1);
}

/** The class with the highest score in each row, level with the rows: a header gets a header, and a blank row a blank. */
export function predictedClasses(scores: Input, classes?: Input): Table {
  const lines = columnsOf(scores);
  if (lines.length < 2) throw new Refusal(`${scores.name} has one column: select a column of scores for each class.`);
  const listed = classes && readListedClasses(classes);
  const candidate = findHeading(lines);
  const heading = !candidate?.isNumeric || isNumericHeader(lines, candidate, listed) ? candidate : undefined;
  const names = classesOf(lines, heading, listed);
  const columns = lines.map((line) => readNumbers(line, heading ? heading.row + 1 : 0));

  const isBlank = new Uint8Array(columns[0].length).fill(1);
  for (const column of columns)
    for (let row = 0; row < column.length; row++) isBlank[row] &= +Number.isNaN(column[row]);
  columns.forEach((column, at) => {
    for (let row = 0; row < column.length; row++) if (isBlank[row]) column[row] = 0;
    requireComplete(column, (row) => placeIn(lines[at], row), "fill it in, or clear the whole row");
  });
  const height = heightInUse(isBlank.length, Math.max(isBlank.lastIndexOf(0), heading?.row ?? 0) + 1);
  const best = bestColumns(columns);
  const rows: Table = new Array(height);
  for (let row = 0; row < height; row++)
    rows[row] = [row === heading?.row ? "Predicted" : isBlank[row] ? "" : names[best[row]]];
  return rows;
}
