import type { Rows } from "../../learners/learner";
import { inBlocks } from "../../blocks";
import { sum } from "../../sum";
import type { Work } from "../../work";
import { type Condition, conditionsOfNodes, holds } from "../condition";
import { amountOf, majorityOf } from "../tally";
import { LEAF, outlineOrder, speakerFor, type Tree, valuesAt } from "../tree";

export interface Rule {
  /** At most one per feature. */
  readonly conditions: readonly Condition[];
  readonly label: number;
  /** The weight of the training cases that meet the conditions. */
  readonly support: number;
  readonly confidence: number;
}

/** Rules that may overlap, and vote by their confidence. `otherwise` is for a row that meets none. */
export interface RuleSet {
  readonly rules: readonly Rule[];
  readonly otherwise: Rule;
}

/** A confidence that a few cases cannot push to 1. */
export function laplace(right: number, total: number): number {
  return (right + 1) / (total + 2);
}

/** A rule per leaf, in the order of an outline. Its confidence is its class's share of the leaf. */
export function rulesOfTree(tree: Tree): (Rule & { readonly node: number })[] {
  const conditions = conditionsOfNodes(tree);
  const leaves = outlineOrder(tree).filter((node) => tree.feature[node] === LEAF);
  return leaves.map((node) => {
    const speaker = speakerFor(tree, node);
    const values = valuesAt(tree, speaker);
    const label = majorityOf(values);
    const confidence = amountOf(values, label) / tree.weight[speaker];
    return { node, conditions: conditions[node], label, support: tree.weight[node], confidence };
  });
}

/** How many of a rule's conditions ask for a value that the row lacks; Infinity if the row fails one of the others. */
function unknownsOf({ conditions }: Rule, columns: Rows["columns"], row: number): number {
  let unknowns = 0;
  for (const condition of conditions) {
    const value = columns[condition.feature][row];
    if (Number.isNaN(value)) unknowns++;
    else if (!holds(condition, value)) return Infinity;
  }
  return unknowns;
}

/** The rules that a row meets or, if there are none, those that it would meet but for the fewest missing values. */
export function votersOf({ rules, otherwise }: RuleSet, { columns }: Rows, row: number): Rule[] {
  let voters = [otherwise];
  let fewest = Infinity;
  for (const rule of rules) {
    const unknowns = unknownsOf(rule, columns, row);
    if (unknowns < fewest) [voters, fewest] = [[rule], unknowns];
    else if (unknowns === fewest && fewest < Infinity) voters.push(rule);
  }
  return voters;
}

/**
 * Adds `scale` times a row's class probabilities to `totals`. The votes share the confidence of the surest rule, and
 * all classes share what is left.
 */
function addVotes(voters: readonly Rule[], scale: number, totals: Float64Array): void {
  const surest = voters.reduce((most, { confidence }) => Math.max(most, confidence), 0);
  const votes = sum(voters.map(({ confidence }) => confidence));
  for (let label = 0; label < totals.length; label++) totals[label] += (scale * (1 - surest)) / totals.length;
  for (const { label, confidence } of voters) totals[label] += (scale * surest * confidence) / votes;
}

/** The mean of some rule sets' class probabilities, row after row. */
export function* meanVotes(ruleSets: readonly RuleSet[], rows: Rows, classCount: number): Work<Float64Array> {
  const totals = new Float64Array(rows.rowCount * classCount);
  const stepsPerRow = sum(ruleSets.map(({ rules }) => 4 * rules.length + classCount));
  yield* inBlocks(rows.rowCount, stepsPerRow, (start, end) => {
    for (let row = start; row < end; row++) {
      const own = totals.subarray(row * classCount, (row + 1) * classCount);
      for (const ruleSet of ruleSets) addVotes(votersOf(ruleSet, rows, row), 1 / ruleSets.length, own);
    }
  });
  return totals;
}

/** For each feature, the cases that meet the rules which ask about it. */
export function ruleUsage(ruleSets: readonly RuleSet[], featureCount: number): Float64Array {
  const usage = new Float64Array(featureCount);
  for (const { conditions, support } of ruleSets.flatMap(({ rules }) => rules))
    for (const { feature } of conditions) usage[feature] += support;
  return usage;
}
