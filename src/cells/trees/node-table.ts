import { listing, looping } from "../../core/blocks";
import { type Draft, flatten, leaf } from "../../core/tree/draft";
import { EVERY_BRANCH, type Groups, type Test } from "../../core/tree/node-test";
import { majorityOf, weightOf } from "../../core/tree/tally";
import { nodeCount, speakerFor, testAt, type Tree, valuesAt } from "../../core/tree/tree";
import type { Work } from "../../core/work";
import type { Table, Value } from "../cell";
import type { Schema } from "../models/schema";
import { exactly, STEPS_PER_CELL, type Stored } from "../models/stored";
import { branchPhrase } from "./phrases";

/*
 * A tree as a table, a node per row. The first columns are for the reader, then come the class counts, and the last
 * hold the node's test. Nodes, branches and categories count from 1.
 */
const FIRST_COLUMNS = ["Node", "Parent", "Branch", "Class", "Cases"];
const TEST_COLUMNS = ["Branches", "Asks", "Split", "If missing"];

/** The split that asks only whether a number is there. */
const KNOWN = "known";
const OTHERS = "others";
const MISSING_ROUTE = /^(?:all branches|branch (\d+))( \(default\))?$/;

/** "#1 #3 | #2 others": the categories of each branch. */
function groupsText({ categories, branches, other }: Groups, branchCount: number): string {
  const words = Array.from({ length: branchCount }, (): string[] => []);
  categories.forEach((category, at) => words[branches[at]].push(`#${category + 1}`));
  words[other]?.push(OTHERS);
  return words.map((branch) => branch.join(" ")).join(" | ");
}

function testCells(
  { feature, threshold, groups, missing, metMissing }: Test,
  branches: number,
  schema: Schema,
): Value[] {
  const split = groups ? groupsText(groups, branches) : threshold === Infinity ? KNOWN : exactly(threshold);
  const route = missing === EVERY_BRANCH ? "all branches" : `branch ${missing + 1}`;
  return [branches, schema.features[feature].name, split, metMissing ? route : `${route} (default)`];
}

export function nodeTableWidth({ classes }: Schema): number {
  return FIRST_COLUMNS.length + classes.length + TEST_COLUMNS.length;
}

export function writeNodeTable(tree: Tree, schema: Schema): Table {
  const { classes } = schema;
  const rows: Table = [[...FIRST_COLUMNS, ...classes, ...TEST_COLUMNS]];
  for (let node = 0; node < nodeCount(tree); node++) {
    const label = classes[majorityOf(valuesAt(tree, speakerFor(tree, node)))];
    const row = [node + 1, tree.parent[node] + 1 || "", branchPhrase(tree, node, schema), label, tree.weight[node]];
    for (let count = 0; count < classes.length; count++) row.push(0);
    for (let at = tree.valueStart[node]; at < tree.valueStart[node + 1]; at++)
      row[FIRST_COLUMNS.length + tree.classes[at]] = tree.amounts[at];
    const test = testAt(tree, node);
    row.push(...(test ? testCells(test, tree.childCount[node], schema) : [0]));
    rows.push(row);
  }
  return rows;
}

function readGroups(text: string, branchCount: number, categoryCount: number): Groups | undefined {
  const parts = text.split("|");
  const branchOf = new Map<number, number>();
  let other = EVERY_BRANCH;
  for (const [branch, part] of parts.entries())
    for (const word of part.match(/\S+/g) ?? []) {
      const category = /^#\d+$/.test(word) ? Number(word.slice(1)) - 1 : -1;
      if (word === OTHERS) other = branch;
      else if (category < 0 || category >= categoryCount || branchOf.has(category)) return undefined;
      else branchOf.set(category, branch);
    }
  if (parts.length !== branchCount) return undefined;
  const categories = [...branchOf.keys()].sort((a, b) => a - b);
  return { categories, branches: categories.map((category) => branchOf.get(category) as number), other };
}

/** Reads the test whose cells start at `column`. */
function readTest(stored: Stored, row: number, column: number, schema: Schema, featureOf: Map<string, number>): Test {
  const branchCount = stored.number(row, column);
  const feature = featureOf.get(stored.text(row, column + 1));
  if (feature === undefined) throw stored.damage(row, column + 1);
  const { categories } = schema.features[feature];
  const split = stored.text(row, column + 2);
  const groups = categories && readGroups(split, branchCount, categories.length);
  if (categories ? !groups || branchCount < 2 : branchCount !== 2) throw stored.damage(row, column + 2);
  const threshold = groups ? NaN : split === KNOWN ? Infinity : stored.number(row, column + 2);
  const route = MISSING_ROUTE.exec(stored.text(row, column + 3));
  const missing = Number(route?.[1] ?? 0) - 1;
  if (!route || missing >= branchCount) throw stored.damage(row, column + 3);
  return { feature, threshold, groups, missing, metMissing: !route[2] };
}

function readLeaf(stored: Stored, row: number, classCount: number): Draft {
  const values = { classes: [] as number[], amounts: [] as number[] };
  for (let label = 0; label < classCount; label++) {
    const amount = stored.number(row, FIRST_COLUMNS.length + label, { min: 0 });
    if (amount === 0) continue;
    values.classes.push(label);
    values.amounts.push(amount);
  }
  return leaf(weightOf(values), values);
}

export function* readNodeTable(stored: Stored, schema: Schema): Work<Tree> {
  if (stored.text(0, 0) !== FIRST_COLUMNS[0] || stored.rowCount < 2) throw stored.damage(0, 0);
  const count = stored.rowCount - 1;
  const steps = STEPS_PER_CELL * nodeTableWidth(schema);
  const nodes = yield* listing(count, (node) => readLeaf(stored, node + 1, schema.classes.length), steps);
  const featureOf = new Map(schema.features.map(({ name }, feature) => [name, feature]));
  const column = FIRST_COLUMNS.length + schema.classes.length;
  let nextNode = 1;
  const link = (at: number): void => {
    const node = nodes[at];
    const row = at + 1;
    if (at >= nextNode || stored.number(row, 0) !== row) throw stored.damage(row, 0);
    const branchCount = stored.number(row, column, { min: 0, max: count - nextNode, whole: true });
    if (branchCount === 0 && at > 0) return;
    if (branchCount > 0) node.test = readTest(stored, row, column, schema, featureOf);
    node.children = nodes.slice(nextNode, (nextNode += branchCount));
    const below = node.test ? node.children.reduce((sum, child) => sum + child.weight, 0) : node.weight;
    if (!(Math.abs(below / node.weight - 1) < 1e-6)) throw stored.damage(row, FIRST_COLUMNS.indexOf("Cases"));
  };
  yield* looping(count, link, steps);
  return flatten(nodes[0], true);
}
