import type { Rows } from "../learners/learner";
import { EVERY_BRANCH } from "./node-test";
import { LEAF, type Tree } from "./tree";

const MOST_ROWS = 16_384;
/** The values of so many rows stay in the processor's nearest cache. */
export const BATCH_ROWS = 256;
const MOST_VALUES = 2 ** 18;
const MOST_WORDS = 2 ** 19;

/** Laying out more words of a tree than this for each row would take longer than it saves. */
const WORDS_PER_ROW = 48;

/*
 * A test is laid out as 32-bit words: two for its threshold, then these. A link is the place of the next test, or the
 * complement of the node at which a row stops.
 */
const FEATURE = 2;
/** All ones for categories, which have a link each, and 0 for a number, which has two. */
const MASK = 3;
const MISSING_LINK = 4;
const LINKS = 5;

const words = new Int32Array(MOST_WORDS);

/** Fixed for the reason given in grow/bands.ts. */
const space = {
  words,
  thresholds: new Float64Array(words.buffer),
  /** By node, the link to it. */
  links: new Int32Array(MOST_WORDS / 2),
  /** Row after row. */
  values: new Float64Array(MOST_VALUES),
  /** By row, the link that it took last. */
  places: new Int32Array(MOST_ROWS),
  moving: new Int32Array(BATCH_ROWS),
};

/** Counts the times that values were put in the space. Another job may take it over while this one pauses. */
let loadCount = 0;

/** Gives the column's highest value, or 0. */
function loadColumn(column: Float64Array, start: number, count: number, feature: number, width: number): number {
  const { values } = space;
  let highest = 0;
  for (let row = 0, at = feature; row < count; row++, at += width)
    if ((values[at] = column[start + row]) > highest) highest = values[at];
  return highest;
}

/**
 * Takes each row that is still moving through one test, with no jump to mispredict, and tells how many go on. `isPlain`
 * says that no test is of categories and no value missing.
 */
function advance(count: number, width: number, isPlain: boolean): number {
  const { words, thresholds, values, places, moving } = space;
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const row = (moving[kept] = moving[at]);
    const place = places[row];
    const value = values[(Math.imul(row, width) + words[(place + FEATURE) | 0]) | 0];
    let branch = +(value > thresholds[place >> 1]);
    if (!isPlain) branch = (branch + (value & words[(place + MASK) | 0]) - +Number.isNaN(value)) | 0;
    kept = (kept + (~(places[row] = words[(place + LINKS + branch) | 0]) >>> 31)) | 0;
  }
  return kept;
}

function sendDown(start: number, end: number, link: number, width: number, isPlain: boolean): void {
  const { places, moving } = space;
  for (let row = start; row < end; row++) {
    places[row] = link;
    moving[row - start] = row;
  }
  for (let count = link < 0 ? 0 : end - start; count > 0;) count = advance(count, width, isPlain);
}

/** How many rows of so many features go through a tree together. */
export function sieveRows(featureCount: number): number {
  return Math.min(MOST_ROWS, Math.floor(MOST_VALUES / featureCount));
}

/** Sends `count` rows from `start` on down trees together, a level at a time. */
export class Sieve {
  /** By feature, how many links a test of its categories needs for these rows. */
  private categoryCounts: number[] = [];

  private loadNumber = -1;
  private hasMissing = false;
  private isPlain = false;

  constructor(
    readonly rows: Rows,
    readonly start: number,
    readonly count: number,
  ) {}

  /** For each row, the complement of a node on its way: its leaf, or one from which it must go on alone. */
  stopsIn(tree: Tree): Int32Array {
    if (this.loadNumber !== loadCount) this.load();
    const link = this.layOut(tree);
    for (let row = 0; row < this.count; row += BATCH_ROWS)
      sendDown(row, Math.min(row + BATCH_ROWS, this.count), link, this.rows.columns.length, this.isPlain);
    return space.places;
  }

  private load(): void {
    const { rows, start, count } = this;
    const width = rows.columns.length;
    this.categoryCounts = rows.columns.map((column, at) => 1 + loadColumn(column, start, count, at, width));
    this.hasMissing = space.values.subarray(0, count * width).includes(NaN);
    this.loadNumber = ++loadCount;
  }

  /** Lays out a tree's first levels, or all of it, and gives the link to its root. */
  private layOut({ feature, threshold, groups, missing, firstChild }: Tree): number {
    const { words, thresholds, links } = space;
    const room = Math.min(MOST_WORDS, WORDS_PER_ROW * this.count);
    let nodeCount = 0;
    this.isPlain = !this.hasMissing;
    for (let size = 0; nodeCount < Math.min(feature.length, links.length); nodeCount++) {
      links[nodeCount] = feature[nodeCount] === LEAF ? ~nodeCount : size;
      if (feature[nodeCount] === LEAF) continue;
      size += (LINKS + 1 + (groups[nodeCount] ? this.categoryCounts[feature[nodeCount]] : 2)) & -2;
      if (size > room) break;
    }
    const linkTo = (node: number, branch: number): number => {
      const child = firstChild[node] + branch;
      return branch === EVERY_BRANCH ? ~node : child < nodeCount ? links[child] : ~child;
    };
    for (let node = 0; node < nodeCount; node++) {
      const place = links[node];
      if (place < 0) continue;
      const grouped = groups[node];
      thresholds[place >> 1] = threshold[node];
      words[place + FEATURE] = feature[node];
      words[place + MASK] = grouped ? -1 : 0;
      words[place + MISSING_LINK] = linkTo(node, missing[node]);
      if (!grouped) {
        words[place + LINKS] = linkTo(node, 0);
        words[place + LINKS + 1] = linkTo(node, 1);
        continue;
      }
      this.isPlain = false;
      const { categories, branches, other } = grouped;
      const count = this.categoryCounts[feature[node]];
      for (let at = 0, link = linkTo(node, other); at < count; at++) words[place + LINKS + at] = link;
      for (let at = 0; at < categories.length && categories[at] < count; at++)
        words[place + LINKS + categories[at]] = linkTo(node, branches[at]);
    }
    return nodeCount > 0 ? links[0] : ~0;
  }
}
