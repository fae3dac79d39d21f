import type { Work } from "./work";

/*
 * A loop over many rows belongs in a small function at the top of its file, which is called for a block of rows at a
 * time. V8 then compiles it whole. Swapped in during one long loop, or made anew as a closure for each job, or inside a
 * generator, the same code runs at half the speed or less.
 */

export const BLOCK_ROWS = 16_384;

type Visit = (start: number, end: number) => void;

/** Visits all rows a block at a time. */
export function eachBlock(rowCount: number, visit: Visit): void {
  for (let start = 0; start < rowCount; start += BLOCK_ROWS) visit(start, Math.min(start + BLOCK_ROWS, rowCount));
}

/** About a millisecond of arithmetic. */
const STEPS_PER_PAUSE = 1_000_000;

/** The same, with a pause after each block. */
export function* inBlocks(rowCount: number, stepsPerRow: number, visit: Visit): Work<void> {
  const size = Math.ceil(STEPS_PER_PAUSE / (stepsPerRow + 1));
  for (let start = 0; start < rowCount; start += size) {
    const end = Math.min(start + size, rowCount);
    visit(start, end);
    yield end / rowCount;
  }
}

/** What a row of a sheet may cost, where each of its cells becomes an object: 32 of them come between two pauses. */
const STEPS_PER_SHEET_ROW = STEPS_PER_PAUSE / 32;

/** The same a row at a time, for work in which a call for each row is a trifle. */
export function looping(count: number, visit: (row: number) => void, stepsPerRow = STEPS_PER_SHEET_ROW): Work<void> {
  return inBlocks(count, stepsPerRow, (start, end) => {
    for (let row = start; row < end; row++) visit(row);
  });
}

/** The same, for a list of what each row gives. */
export function* listing<Item>(count: number, itemAt: (row: number) => Item, stepsPerRow?: number): Work<Item[]> {
  const items = new Array<Item>(count);
  yield* looping(count, (row) => (items[row] = itemAt(row)), stepsPerRow);
  return items;
}
