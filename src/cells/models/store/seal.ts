import { looping } from "../../../core/blocks";
import { Refusal } from "../../../core/refusal";
import { finish, type Work } from "../../../core/work";
import type { Table, Value } from "../../cell";
import { type Input, valueAt, widthOf } from "../../input";
import { exactKey, labelNumber } from "../../labels/label";
import { counted } from "../../wording";
import { STEPS_PER_CELL, Stored } from "../stored";

const MARK = "Multiclass model";

/** Raise it when a model written now would be misread by an earlier release, and keep reading the earlier formats. */
const FORMAT = 1;

/** The rows that `seal` puts on top, and the cell of them that holds the check. */
export const SEAL_ROWS = 2;
const CHECK = { row: 1, column: 5 };

/** What is left of a value after any faithful copy: 15 digits, no difference of 1 from "1", and none of 0 from blank. */
function essenceOf(value: Value | null): string {
  if (value === null) return "0";
  const number = labelNumber(value);
  return exactKey(Number.isNaN(number) ? value : number);
}

/** FNV-1a over the filled cells of a row and their places. */
function hashRow(hash: number, input: Input, row: number, columnCount: number): number {
  const PRIME = 16_777_619;
  for (let column = 0; column < Math.min(columnCount, input.cells[row].length); column++) {
    const text = essenceOf(valueAt(input, row, column));
    if (text === "0" || (row === CHECK.row && column === CHECK.column)) continue;
    hash = Math.imul(Math.imul(hash ^ row, PRIME) ^ column, PRIME);
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), PRIME);
  }
  return hash;
}

/** The letter keeps it from being read as a number. */
function* checkOf(input: Input, rowCount: number, columnCount: number): Work<string> {
  let hash = 0x811c9dc5 | 0;
  yield* looping(rowCount, (row) => (hash = hashRow(hash, input, row, columnCount)), STEPS_PER_CELL * columnCount);
  return `x${(hash >>> 0).toString(16)}`;
}

/** Puts a model's kind, format, size and check above its rows. */
export function seal(method: string, strategy: string, rows: Table): Table {
  const top = [MARK, method, "format", FORMAT, "strategy", strategy];
  const rowCount = SEAL_ROWS + rows.length;
  const columnCount = rows.reduce((most, row) => Math.max(most, row.length), top.length);
  const cells = [top, ["Rows", rowCount, "columns", columnCount, "check", ""], ...rows];
  cells[CHECK.row][CHECK.column] = finish(checkOf({ name: "model", cells }, rowCount, columnCount));
  return cells;
}

/** Checks that cells hold a whole, unchanged model of a known format. Cells below and beside it are not read. */
export function* unseal(input: Input): Work<{ method: string; strategy: string; stored: Stored }> {
  if (valueAt(input, 0, 0) !== MARK)
    throw new Refusal(`${input.name} is not a model: select the whole result of TRAIN, from its cell "${MARK}" on.`);
  const cutOff = (size: string): Refusal =>
    new Refusal(
      `The model is cut off${size}: select all of it, or put # after its first cell if it is a formula's result, as in G1#.`,
    );
  const all = new Stored(input, 0, input.cells.length);
  const format = widthOf(input) > 3 ? all.number(0, 3, { min: 1, whole: true }) : FORMAT;
  if (format > FORMAT)
    throw new Refusal(
      `The model has format ${format}, from a newer version of Multiclass: update the add-in, or train the model again.`,
    );
  if (all.rowCount < SEAL_ROWS || widthOf(input) <= CHECK.column) throw cutOff("");
  const [rowCount, columnCount] = [1, 3].map((column) => all.number(1, column, { min: SEAL_ROWS, whole: true }));
  if (all.rowCount < rowCount || widthOf(input) < columnCount)
    throw cutOff(` (it should have ${counted(rowCount, "row")} and ${counted(columnCount, "column")})`);
  if (all.text(CHECK.row, CHECK.column) !== (yield* checkOf(input, rowCount, columnCount)))
    throw new Refusal(
      "The model is damaged, since cells of it were changed or cleared: train it again, or paste a whole copy of it.",
    );
  return { method: all.text(0, 1), strategy: all.text(0, 5), stored: all.part(SEAL_ROWS, rowCount - SEAL_ROWS) };
}
