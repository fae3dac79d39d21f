import { BLOCK_ROWS } from "../../core/blocks";
import { Refusal } from "../../core/refusal";
import type { Cell, Grid, Value } from "../cell";
import { cellIn, type Line, valueIn } from "../input";
import { formatCount } from "../wording";
import { isBlankLabel } from "./label";

/** A line as codes into its distinct cells. The label rules then look at each spelling once, not at each row. */
export interface Spellings {
  readonly line: Line;
  readonly codes: Int32Array;
  /** Per spelling, in order of appearance: the cell as typed, and its tidy label (null for a blank). */
  readonly typed: readonly Cell[];
  readonly labels: readonly (Value | null)[];
  /** How often each spelling occurs, in the rows that have not been skipped. */
  readonly counts: number[];
}

export function tooManyLabels(line: Line, most: number): Refusal {
  return new Refusal(
    `${line.input.name} has more than ${formatCount(most)} different values, which is the limit: check that it holds classes, not IDs or scores.`,
  );
}

const SLOTS = 16_384;

/**
 * The code last seen in each slot. Checking that guess takes a fraction of the time of a look-up in a Map. A guess is
 * always checked, so one that is left from another line does no harm.
 */
const space = { guesses: new Int32Array(SLOTS) };

/** A few labels mostly differ in their length or last letter. Where they do not, `isThorough` looks at four more. */
function slotOf(cell: Cell, isThorough: boolean): number {
  if (typeof cell !== "string" || cell === "") return typeof cell === "number" ? cell & (SLOTS - 1) : 0;
  const last = cell.length - 1;
  let slot = (last << 7) + cell.charCodeAt(last);
  if (isThorough) {
    for (let at = Math.max(last - 3, 1); at < last; at++) slot = (Math.imul(slot, 37) + cell.charCodeAt(at)) | 0;
    slot ^= cell.charCodeAt(0) << 5;
  }
  return slot & (SLOTS - 1);
}

/** Codes and counts the cells from `at` on while the guesses are right, and returns the first that is left. */
function followGuesses(
  cells: Grid,
  column: number,
  at: number,
  typed: readonly Cell[],
  codes: Int32Array,
  counts: number[],
  isThorough: boolean,
): number {
  const { guesses } = space;
  for (const end = Math.min(at + BLOCK_ROWS, codes.length); at < end; at++) {
    const cell = cellIn(cells, column, at);
    const code = guesses[slotOf(cell, isThorough)];
    if (code >= typed.length || typed[code] !== cell) break;
    codes[at] = code;
    counts[code]++;
  }
  return at;
}

export function readSpellings(line: Line, most: number): Spellings {
  const { cells } = line.input;
  const { column, length } = line;
  const codes = new Int32Array(length);
  const typed: Cell[] = [];
  const labels: (Value | null)[] = [];
  const counts: number[] = [];
  const known = new Map<Cell, number>();
  const add = (cell: Cell, at: number): number => {
    // Classes may each come in a few spellings.
    if (typed.length > 3 * most) throw tooManyLabels(line, most);
    const label = valueIn(line, at);
    known.set(cell, typed.length);
    labels.push(isBlankLabel(label) ? null : label);
    counts.push(0);
    return typed.push(cell) - 1;
  };
  let isThorough = false;
  for (let at = 0; at < length; at = followGuesses(cells, column, at + 1, typed, codes, counts, isThorough)) {
    let cell = cellIn(cells, column, at);
    if (typeof cell === "object" && cell !== null) cell = valueIn(line, at);
    const code = known.get(cell);
    isThorough ||= code !== undefined && space.guesses[slotOf(cell, false)] !== code;
    counts[(codes[at] = space.guesses[slotOf(cell, isThorough)] = code ?? add(cell, at))]++;
  }
  return { line, codes, typed, labels, counts };
}

/** Gives a row the code -1. */
export function skipRow({ codes, counts }: Spellings, at: number): void {
  if (codes[at] >= 0) counts[codes[at]]--;
  codes[at] = -1;
}
