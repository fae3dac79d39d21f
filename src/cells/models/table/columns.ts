import { inBlocks } from "../../../core/blocks";
import { Refusal } from "../../../core/refusal";
import type { Work } from "../../../core/work";
import { numberOf, type Value } from "../../cell";
import { SHEET_ROWS } from "../../address";
import { columnOf, type Input, placeOf, valueAt } from "../../input";
import { readSpellings } from "../../labels/spellings";
import { isMissing } from "../../numbers";
import { quote } from "../../wording";

/** Some rows of one column, after a first look that takes only plain numbers and plain blanks. */
export interface RawColumn {
  readonly input: Input;
  readonly column: number;
  readonly rows: Int32Array;
  /** NaN where the cell is no plain number. */
  readonly values: Float64Array;
  readonly blankCount: number;
  /** The cells that need a closer look. */
  readonly otherCount: number;
}

/** A quick test that spares words the cost of being parsed. */
function startsAsNumber(text: string): boolean {
  const code = text.charCodeAt(0);
  return code === 45 || (code >= 48 && code <= 57);
}

/** What a cell may cost, in the steps of `inBlocks`. */
const STEPS_PER_CELL = 30;

/** What the first look has found: the values column after column, and the counts per column. */
interface Findings {
  readonly values: Float64Array;
  readonly blanks: Int32Array;
  readonly others: Int32Array;
}

function readBlock(
  { cells }: Input,
  rows: Int32Array,
  columns: readonly number[],
  start: number,
  end: number,
  found: Findings,
): void {
  const { values, blanks, others } = found;
  const height = rows.length;
  for (let row = start; row < end; row++) {
    const line = cells[rows[row]];
    for (let index = 0, at = row; index < columns.length; index++, at += height) {
      // With brackets, V8 turns a row of plain doubles into one of boxed numbers, which takes longer than all the rest.
      const cell = line.at(columns[index]);
      if (typeof cell === "number") {
        values[at] = cell;
        continue;
      }
      const number = (values[at] = typeof cell === "string" && startsAsNumber(cell) ? numberOf(cell) : NaN);
      if (cell === null || cell === "" || cell === "?") blanks[index]++;
      else if (Number.isNaN(number)) others[index]++;
    }
  }
}

/** Goes row by row, as the cells lie in memory: several times quicker than a pass for each column. */
export function* readRawColumns(input: Input, rows: Int32Array, columns: readonly number[]): Work<RawColumn[]> {
  const height = rows.length;
  const [blanks, others] = [new Int32Array(columns.length), new Int32Array(columns.length)];
  const found = { values: new Float64Array(height * columns.length), blanks, others };
  yield* inBlocks(height, STEPS_PER_CELL * columns.length, (start, end) =>
    readBlock(input, rows, columns, start, end, found),
  );
  return columns.map((column, at) => ({
    input,
    column,
    rows,
    values: found.values.subarray(at * height, (at + 1) * height),
    blankCount: blanks[at],
    otherCount: others[at],
  }));
}

/** The column as numbers, those stored as text included. A word among them is refused. */
export function numbersOf(
  { input, column, rows, values, otherCount }: RawColumn,
  name: string,
  wayOut: string,
): Float64Array {
  for (let at = 0; otherCount > 0 && at < rows.length; at++) {
    if (!Number.isNaN(values[at])) continue;
    const value = valueAt(input, rows[at], column);
    values[at] = numberOf(value);
    if (Number.isNaN(values[at]) && !isMissing(value))
      throw new Refusal(
        `${quote(value)} in ${placeOf(input, rows[at], column)} is not a number, and ${quote(name)} is a column of numbers: ${wayOut}.`,
      );
  }
  return values;
}

/** A column by its distinct cells, so that each is looked at once. */
export interface SpeltColumn {
  /** Per spelling, in order of appearance: its value, or null if it is missing or only in other rows, and its count. */
  readonly spellings: readonly (Value | null)[];
  readonly counts: Int32Array;
  /** The column with each spelling turned into a number, and NaN where it is missing. */
  coded(codeOf: (value: Value) => number): Float64Array;
}

export function spell({ input, column, rows, values }: RawColumn): SpeltColumn {
  const { codes, labels } = readSpellings(columnOf(input, column), SHEET_ROWS);
  const counts = new Int32Array(labels.length);
  for (let at = 0; at < rows.length; at++) counts[codes[rows[at]]]++;
  const spellings = labels.map((label, code) => (counts[code] === 0 || isMissing(label) ? null : label));
  const coded = (codeOf: (value: Value) => number): Float64Array => {
    const numbers = spellings.map((value) => (value === null ? NaN : codeOf(value)));
    for (let at = 0; at < rows.length; at++) values[at] = numbers[codes[rows[at]]];
    return values;
  };
  return { spellings, counts, coded };
}
