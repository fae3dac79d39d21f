import { EVERY_BRANCH } from "./node-test";
import { LEAF, type Tree } from "./tree";

/*
 * One tree laid out in 32-bit words, so that a row's step reads a single short record. A record starts with a number
 * of two words: a test's threshold, or what a leaf adds to its one class. A link is the place of a test, the
 * complement of a leaf's place, which is even, or the complement of 2n + 1 where a row must go on alone from node n.
 */

/** A test's feature, or a leaf's class. */
export const SUBJECT = 2;
const LEAF_WORDS = 4;
/** All ones for categories, which have a link each, and 0 for a number, which has two. */
export const MASK = 3;
/** The link of a missing value comes just before the others. */
export const LINKS = 5;

const MOST_WORDS = 2 ** 19;

/** Laying out more words than this for each row would take longer than it saves. */
const WORDS_PER_ROW = 48;

const words = new Int32Array(MOST_WORDS);

/** Fixed for the reason given in grow/bands.ts. */
export const layout = { words, numbers: new Float64Array(words.buffer) };

/** By node, the link to it. */
const space = { links: new Int32Array(MOST_WORDS / LEAF_WORDS) };

const aloneFrom = (node: number): number => ~(2 * node + 1);

/** Gives places to as many nodes as fit, writes the leaves among them, and tells how many nodes that is. */
function placeNodes(tree: Tree, categoryCounts: readonly number[], room: number): number {
  const { holdsCounts, feature, groups, weight, valueStart, classes, amounts } = tree;
  const { words, numbers } = layout;
  const { links } = space;
  let node = 0;
  for (let size = 0; node < feature.length && node < links.length; node++) {
    const place = size;
    const first = valueStart[node];
    const isTest = feature[node] !== LEAF;
    size += isTest ? (LINKS + 1 + (groups[node] ? categoryCounts[feature[node]] : 2)) & -2 : LEAF_WORDS;
    if (size > room) break;
    if (isTest) links[node] = place;
    // Nearly every leaf of a forest or a booster speaks for one class.
    else if (valueStart[node + 1] !== first + 1) links[node] = aloneFrom(node);
    else {
      links[node] = ~place;
      numbers[place >> 1] = holdsCounts ? amounts[first] / weight[node] : amounts[first];
      words[place + SUBJECT] = classes[first];
    }
  }
  return node;
}

function linkOf(firstChild: Int32Array, node: number, branch: number, placedCount: number): number {
  const child = firstChild[node] + branch;
  return branch === EVERY_BRANCH ? aloneFrom(node) : child < placedCount ? space.links[child] : aloneFrom(child);
}

/** Tells whether any of the tests is of categories. */
function writeTests(tree: Tree, categoryCounts: readonly number[], placedCount: number): boolean {
  const { feature, threshold, groups, missing, firstChild } = tree;
  const { words, numbers } = layout;
  let hasCategories = false;
  for (let node = 0; node < placedCount; node++) {
    const place = space.links[node];
    if (place < 0) continue;
    const grouped = groups[node];
    numbers[place >> 1] = threshold[node];
    words[place + SUBJECT] = feature[node];
    words[place + MASK] = grouped ? -1 : 0;
    words[place + LINKS - 1] = linkOf(firstChild, node, missing[node], placedCount);
    if (!grouped) {
      words[place + LINKS] = linkOf(firstChild, node, 0, placedCount);
      words[place + LINKS + 1] = linkOf(firstChild, node, 1, placedCount);
      continue;
    }
    hasCategories = true;
    const { categories, branches, other } = grouped;
    const count = categoryCounts[feature[node]];
    const otherLink = linkOf(firstChild, node, other, placedCount);
    for (let at = 0; at < count; at++) words[place + LINKS + at] = otherLink;
    for (let at = 0; at < categories.length && categories[at] < count; at++)
      words[place + LINKS + categories[at]] = linkOf(firstChild, node, branches[at], placedCount);
  }
  return hasCategories;
}

/** Lays out a tree, or as many of its first levels as pay for so many rows. A feature's codes lie below its count. */
export function layOut(
  tree: Tree,
  categoryCounts: readonly number[],
  rowCount: number,
): { root: number; hasCategories: boolean } {
  const placedCount = placeNodes(tree, categoryCounts, Math.min(MOST_WORDS, WORDS_PER_ROW * rowCount));
  const hasCategories = writeTests(tree, categoryCounts, placedCount);
  return { root: placedCount > 0 ? space.links[0] : aloneFrom(0), hasCategories };
}
