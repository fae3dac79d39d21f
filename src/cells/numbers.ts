import { BLOCK_ROWS } from "../core/blocks";
import { Refusal } from "../core/refusal";
import { type Grid, numberOf, type Value } from "./cell";
import { cellIn, type Input, type Line, placeIn, placeOf, valueAt, valueIn } from "./input";
import { quote } from "./wording";

/** A missing value of a feature: a blank or "?". */
export function isMissing(value: Value | null): value is null | "?" {
  return value === null || value === "?";
}

function notANumber(value: Value, place: string, wayOut = "correct or clear that cell"): Refusal {
  return new Refusal(`${quote(value)} in ${place} is not a number: ${wayOut}.`);
}

/** Copies the cells from `at` on while they are plain numbers or null, and returns the first that is left. */
function copyNumbers(cells: Grid, column: number, at: number, numbers: Float64Array): number {
  for (const end = Math.min(at + BLOCK_ROWS, numbers.length); at < end; at++) {
    const cell = cellIn(cells, column, at);
    if (typeof cell === "number") numbers[at] = cell;
    else if (cell === null) numbers[at] = NaN;
    else break;
  }
  return at;
}

/**
 * A line's numbers from position `start` on. Earlier cells and missing ones are NaN; anything else is refused, except
 * in a row that `isSkipped`.
 */
export function readNumbers(line: Line, start = 0, isSkipped?: (at: number) => boolean): Float64Array {
  const numbers = new Float64Array(line.length).fill(NaN, 0, start);
  for (let at = start; (at = copyNumbers(line.input.cells, line.column, at, numbers)) < line.length; at++) {
    const value = valueIn(line, at);
    numbers[at] = numberOf(value);
    if (!isMissing(value) && Number.isNaN(numbers[at]) && !isSkipped?.(at)) throw notANumber(value, placeIn(line, at));
  }
  return numbers;
}

/** A cell as a count: a blank is 0. `wayOut` is the advice for a cell that holds no number. */
export function countIn(input: Input, row: number, column: number, wayOut?: string): number {
  const value = valueAt(input, row, column);
  const count = value === null ? 0 : numberOf(value);
  if (count >= 0) return count;
  if (Number.isNaN(count)) throw notANumber(value!, placeOf(input, row, column), wayOut);
  throw new Refusal(`${count} in ${placeOf(input, row, column)} is negative: a count must be 0 or more.`);
}
