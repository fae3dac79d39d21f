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
