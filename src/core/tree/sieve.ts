import type { Rows } from "../learners/learner";
import { layOut, layout, LINKS, MASK, SUBJECT } from "./layout";
import { addPrediction } from "./predict";
import type { Tree } from "./tree";

const MOST_ROWS = 16_384;
const MOST_VALUES = 2 ** 18;
/** The values of so many rows stay in the processor's nearest cache. */
const BATCH = 256;

/** Fixed for the reason given in grow/bands.ts. */
const space = {
  /** Row after row. */
  values: new Float64Array(MOST_VALUES),
  /** Two lists side by side: the rows that are still moving and their places, before and after a step. */
  moving: new Int32Array(2 * BATCH),
  places: new Int32Array(2 * BATCH),
  /** By row of the batch, the link that it took last. */
  stops: new Int32Array(BATCH),
};

/** A row that is left out stops here. */
const NOWHERE = 0;

/** Gives the column's highest value, or 0. */
function loadColumn(column: Float64Array, start: number, count: number, feature: number, width: number): number {
  const { values } = space;
  let highest = 0;
  for (let row = 0, at = feature; row < count; row++, at += width)
    if ((values[at] = column[start + row]) > highest) highest = values[at];
  return highest;
}

/** Puts the rows from `from` up to `to` at the root, unless row `start` + their place has a bit in `leftOut`. */
function startBatch(from: number, to: number, root: number, start: number, leftOut?: Uint8Array): number {
  const { moving, places, stops } = space;
  let count = 0;
  for (let row = from; row < to; row++) {
    const goes = leftOut ? ~(leftOut[(start + row) >> 3] >> ((start + row) & 7)) & 1 : 1;
    moving[count] = row;
    places[count] = root;
    stops[row & (BATCH - 1)] = goes ? root : NOWHERE;
    count += goes;
  }
  return root < 0 ? 0 : count;
}

/**
 * Takes each row of one list through a test and into the other, with no jump to mispredict, and tells how many go on.
 * `isPlain` says that no test is of categories and no value missing.
 */
function advance(list: number, count: number, width: number, isPlain: boolean): number {
  const { values, moving, places, stops } = space;
  const { words, numbers } = layout;
  let kept = list ^ BATCH;
  for (let at = list, end = list + count; at < end; at++) {
    const row = moving[at];
    const place = places[at];
    const value = values[(Math.imul(row, width) + words[(place + SUBJECT) | 0]) | 0];
    let branch = +(value > numbers[place >> 1]);
    if (!isPlain) branch = (branch + (value & words[(place + MASK) | 0]) - +Number.isNaN(value)) | 0;
    const link = words[(place + LINKS + branch) | 0];
    moving[kept] = row;
    stops[row & (BATCH - 1)] = places[kept] = link;
    kept = (kept + (~link >>> 31)) | 0;
  }
  return kept - (list ^ BATCH);
}

/** How many rows of so many features go through a tree together. */
export function sieveRows(featureCount: number): number {
  return Math.min(MOST_ROWS, Math.floor(MOST_VALUES / featureCount));
}

/** `count` rows from `start` on, which go down trees together, a level at a time, and what they have predicted so far. */
export interface Sieve {
  readonly rows: Rows;
  readonly start: number;
  readonly count: number;
  /** `classCount` sums for each of the rows. */
  readonly totals: Float64Array;
  readonly classCount: number;
}

/** Whose values are in the space, which another job may take over while one pauses. It keeps no rows alive. */
const loaded = {
  sieve: new WeakSet<Sieve>(),
  /** By feature, how many links a test of its categories needs for these rows. */
  categoryCounts: [] as number[],
  hasMissing: false,
};

function load(sieve: Sieve): void {
  const { rows, start, count } = sieve;
  const width = rows.columns.length;
  loaded.sieve = new WeakSet([sieve]);
  loaded.categoryCounts = rows.columns.map((column, at) => 1 + loadColumn(column, start, count, at, width));
  loaded.hasMissing = space.values.subarray(0, count * width).includes(NaN);
}

function addStops(tree: Tree, { rows, start, classCount, totals }: Sieve, from: number, to: number): void {
  const { stops } = space;
  const { words, numbers } = layout;
  for (let row = from, offset = from * classCount; row < to; row++, offset = (offset + classCount) | 0) {
    const stop = ~stops[row & (BATCH - 1)];
    if ((stop & 1) === 0) totals[(offset + words[(stop + SUBJECT) | 0]) | 0] += numbers[stop >> 1];
    else if (stop !== ~NOWHERE) addPrediction(tree, rows, start + row, 1, totals, offset, stop >> 1);
  }
}

/** `addPrediction` for each row of a sieve, except those that have a bit in `leftOut`. */
export function addSieved(tree: Tree, sieve: Sieve, leftOut?: Uint8Array): void {
  if (!loaded.sieve.has(sieve)) load(sieve);
  const { root, hasCategories } = layOut(tree, loaded.categoryCounts, sieve.count);
  const isPlain = !hasCategories && !loaded.hasMissing;
  for (let from = 0; from < sieve.count; from += BATCH) {
    const to = Math.min(from + BATCH, sieve.count);
    for (let count = startBatch(from, to, root, sieve.start, leftOut), list = 0; count > 0; list ^= BATCH)
      count = advance(list, count, sieve.rows.columns.length, isPlain);
    addStops(tree, sieve, from, to);
  }
}
