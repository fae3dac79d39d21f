import type { Value } from "../../cells/cell";
import { boxOf, piecesOf } from "../pieces";
import { type Entry, type Placed, storable } from "../sheet-plan";
import { rangeIn } from "./batch";

/** The web takes 5 MB, but office.js holds the page up for a tenth of a second with each megabyte of small numbers. */
const BYTES_PER_REQUEST = 750_000;

/** About what a request spends on naming a range and setting a few of its properties. */
export const BYTES_PER_RANGE = 2_000;

/** Call it before queuing so many bytes: it first sends what is queued if both would not fit one request. */
export type Reserve = (bytes: number) => Promise<void>;

export function requestBudget(context: Excel.RequestContext): Reserve {
  let queued = 0;
  return async (bytes) => {
    if (queued > 0 && queued + bytes > BYTES_PER_REQUEST) {
      await context.sync();
      queued = 0;
    }
    queued += bytes;
  };
}

/** What to type in a cell to get an entry. null leaves the cell as it is, so that a formula can spill into it. */
function typed(given: Entry | undefined): Value | null {
  const entry = storable(given);
  if (entry === null) return null;
  // Excel converts text that reads as a formula, number, date or truth value in the user's language, so all is marked.
  if (typeof entry === "string") return `'${entry}`;
  return typeof entry === "object" ? entry.formula : entry;
}

/** Queues the writing of entries, sending on the way whatever would overfill a request. */
export async function writeEntries(sheet: Excel.Worksheet, placed: Placed, reserve: Reserve): Promise<void> {
  for (const piece of piecesOf(placed, BYTES_PER_REQUEST - BYTES_PER_RANGE)) {
    const box = boxOf(piece);
    if (box.columnCount === 0) continue;
    await reserve(piece.bytes + BYTES_PER_RANGE);
    const rows = piece.entries.map((line) => Array.from({ length: box.columnCount }, (_, at) => typed(line[at])));
    const hasFormula = rows.some((row) => row.some((cell) => typeof cell === "string" && cell[0] === "="));
    // A formula holds 8,192 characters and a value four times as many, so plain text goes in as values.
    rangeIn(sheet, box)[hasFormula ? "formulas" : "values"] = rows;
  }
}
