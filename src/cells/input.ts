import { Refusal } from "../core/refusal";
import { type Cell, errorOf, type Grid, type RichCell, tidy, type Value } from "./cell";

/** A rectangle of at least one cell, with what a message needs to point into it. */
export interface Input {
  /** The argument's or the column's name. */
  readonly name: string;
  readonly cells: Grid;
  /** The sheet address of a cell, such as "B7", where it is known. */
  readonly addressOf?: (row: number, column: number) => string;
}

export function widthOf(input: Input): number {
  return input.cells[0].length;
}

export function isLine(input: Input): boolean {
  return input.cells.length === 1 || widthOf(input) === 1;
}

/** Words for a cell, from its 0-based position: "row 3 of actual", or "cell B7 of actual". */
export function placeOf(input: Input, row: number, column: number): string {
  if (input.addressOf) return `cell ${input.addressOf(row, column)} of ${input.name}`;
  if (widthOf(input) === 1) return `row ${row + 1} of ${input.name}`;
  if (input.cells.length === 1) return `column ${column + 1} of ${input.name}`;
  return `row ${row + 1}, column ${column + 1} of ${input.name}`;
}

/** A cell's value: text is tidied, a blank is null, and an error cell is refused with its place. */
export function valueAt(input: Input, row: number, column: number): Value | null {
  let cell: Cell | undefined = input.cells[row][column];
  if (typeof cell === "object" && cell !== null) {
    const error = errorOf(cell);
    if (error) throw new Refusal(`There is ${error} in ${placeOf(input, row, column)}: correct or clear that cell.`);
    cell = (cell as RichCell).basicValue;
  }
  return typeof cell === "string" ? tidy(cell) || null : (cell ?? null);
}

/** One column of an input, to be read from top to bottom. A lone row counts as a column too: see `lineOf`. */
export interface Line {
  readonly input: Input;
  readonly length: number;
  /** The column of the input, or -1 where the line runs along its only row. */
  readonly column: number;
}

export function columnOf(input: Input, column: number): Line {
  return { input, length: input.cells.length, column };
}

/** An input that must be one column or one row. */
export function lineOf(input: Input): Line {
  if (widthOf(input) === 1) return columnOf(input, 0);
  if (input.cells.length === 1) return { input, length: widthOf(input), column: -1 };
  throw new Refusal(
    `${input.name} has ${input.cells.length} rows and ${widthOf(input)} columns: select one column or one row.`,
  );
}

/**
 * A line's cell as it arrived. With brackets in place of `at`, V8 turns each row that holds a plain double into one that
 * holds a boxed number, which takes longer than all the rest.
 */
export function cellIn(cells: Grid, column: number, at: number): Cell {
  return (column < 0 ? cells[0].at(at) : cells[at].at(column)) as Cell;
}

export function valueIn(line: Line, at: number): Value | null {
  return line.column < 0 ? valueAt(line.input, 0, at) : valueAt(line.input, at, line.column);
}

export function placeIn(line: Line, at: number): string {
  return line.column < 0 ? placeOf(line.input, 0, at) : placeOf(line.input, at, line.column);
}

export function requireSameLength(lines: readonly Line[]): void {
  const [first] = lines;
  const other = lines.find((line) => line.length !== first.length);
  if (other)
    throw new Refusal(
      `${first.input.name} has ${first.length} cells but ${other.input.name} has ${other.length}: select ranges of the same length.`,
    );
}
