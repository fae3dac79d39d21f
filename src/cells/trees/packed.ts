import { unzlibSync, zlibSync } from "fflate";
import { packTrees, STREAM_COUNT, unpackTrees } from "../../core/tree/pack";
import type { Tree } from "../../core/tree/tree";
import type { Work } from "../../core/work";
import type { Table } from "../cell";
import type { Schema } from "../models/schema";
import type { Stored } from "../models/stored";

export const PACKED_TITLE = "Packed trees";

/** In base 64 these are 32,000 characters, which a cell holds. */
const BYTES_PER_CELL = 24_000;
/** Starts each cell, so that no spreadsheet takes its text for a number or a formula. */
const MARK = "z";
/** Far above the streams of any trees that fit a range, and low enough that a forged size does no harm. */
const MOST_STREAM_BYTES = 100_000_000;

function toCells(bytes: Uint8Array): string[] {
  return Array.from({ length: Math.ceil(bytes.length / BYTES_PER_CELL) }, (_, cell) => {
    const part = bytes.subarray(cell * BYTES_PER_CELL, (cell + 1) * BYTES_PER_CELL);
    return MARK + btoa(Reflect.apply(String.fromCharCode, undefined, part));
  });
}

function fromCells(cells: readonly string[]): Uint8Array {
  const text = cells.map((cell) => atob(cell.slice(MARK.length))).join("");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A title row with the number of rows that follow; then, for each stream, its size and its compressed bytes. */
export function writePacked(trees: readonly Tree[]): Table {
  const rows = packTrees(trees).flatMap((stream, index) =>
    toCells(zlibSync(stream, { level: 1 })).map((cell) => [index + 1, stream.length, cell]),
  );
  return [[PACKED_TITLE, rows.length], ...rows];
}

/** How many rows the packed trees at the top of `stored` take. */
function packedRowCount(stored: Stored): number {
  if (stored.text(0, 0) !== PACKED_TITLE) throw stored.damage(0, 0);
  return 1 + stored.number(0, 1, { min: STREAM_COUNT, max: stored.rowCount - 1, whole: true });
}

export function* readPacked(stored: Stored, schema: Schema, holdsCounts: boolean): Work<Tree[]> {
  const streams = Array.from({ length: STREAM_COUNT }, () => ({ size: 0, cells: [] as string[] }));
  for (let row = 1, end = packedRowCount(stored); row < end; row++) {
    const stream = streams[stored.number(row, 0, { min: 1, max: STREAM_COUNT, whole: true }) - 1];
    stream.size = stored.number(row, 1, { min: 0, max: MOST_STREAM_BYTES, whole: true });
    stream.cells.push(stored.text(row, 2));
  }
  const categoryCounts = schema.features.map(({ categories }) => categories?.length ?? 0);
  try {
    const bytes: Uint8Array[] = [];
    for (const { size, cells } of streams) {
      bytes.push(unzlibSync(fromCells(cells), { out: new Uint8Array(size) }));
      yield 0;
    }
    const trees = yield* unpackTrees(bytes, { categoryCounts, classCount: schema.classes.length, holdsCounts });
    if (trees.length > 0 || !holdsCounts) return trees;
  } catch {
    // Whichever layer found the fault, the way out is the same.
  }
  throw stored.damage(1, 2);
}
