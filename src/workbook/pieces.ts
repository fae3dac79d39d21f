import type { Box } from "../cells/address";
import { cellBytes } from "../cells/payload";
import { formatCount } from "../cells/wording";
import { Refusal } from "../core/refusal";
import type { Placed } from "./sheet-plan";

/** A full-height table of 23 columns, which a 1 GB heap still holds. */
const MOST_READ_CELLS = 25_000_000;

export function cellCount(box: Box): number {
  return box.rowCount * box.columnCount;
}

export function requireReadable(boxes: readonly Box[]): void {
  const count = boxes.reduce((sum, box) => sum + cellCount(box), 0);
  if (count > MOST_READ_CELLS)
    throw new Refusal(
      `The selection has ${formatCount(count)} cells, past the limit of ${formatCount(MOST_READ_CELLS)}: select only the columns that you need.`,
    );
}

/** Cuts a box into bands of whole rows, each of at most `mostCells` cells or else of one row. */
export function bandsOf<Whole extends Box>(box: Whole, mostCells: number): Whole[] {
  const height = Math.max(1, Math.floor(mostCells / box.columnCount));
  return Array.from({ length: Math.ceil(box.rowCount / height) }, (_, at) => ({
    ...box,
    row: box.row + at * height,
    rowCount: Math.min(height, box.rowCount - at * height),
  }));
}

/** The box that entries cover. Their rows may differ in length. */
export function boxOf({ row, column, entries }: Placed): Box {
  const columnCount = entries.reduce((widest, line) => Math.max(widest, line.length), 0);
  return { row, column, rowCount: entries.length, columnCount };
}

/** Cuts entries into bands of whole rows, each of at most `mostBytes` as JSON or else of one row, as they are asked for. */
export function* piecesOf(placed: Placed, mostBytes: number): Generator<Placed & { readonly bytes: number }> {
  const { row, column, rowCount, columnCount } = boxOf(placed);
  const { entries } = placed;
  for (let [from, to] = [0, 0]; from < rowCount && columnCount > 0; from = to) {
    let bytes = 0;
    for (; to < rowCount; to++) {
      let more = 2;
      for (let at = 0; at < columnCount; at++) more += cellBytes(entries[to][at]);
      if (to > from && bytes + more > mostBytes) break;
      bytes += more;
    }
    yield { row: row + from, column, entries: entries.slice(from, to), bytes };
  }
}
