import type { Rows } from "../../../core/learners/learner";
import type { Committee } from "../../../core/tree/c50/committee";
import { leanOf } from "../../../core/tree/lean";
import { c50Learner, type C50Settings, makeC50 } from "../../../core/tree/learners/c50";
import { type RuleSet, votersOf } from "../../../core/tree/rules/rule-set";
import type { Work } from "../../../core/work";
import type { Table } from "../../cell";
import { numberOption, seedOption, switchOption } from "../../models/option";
import type { Schema } from "../../models/schema";
import type { Stored } from "../../models/stored";
import { explainAverage, explainTree } from "../explain";
import { pessimisticOptions } from "../options";
import { readPacked, writePacked } from "../packed";
import { rulePhrase } from "../phrases";
import { readTree, writeTree } from "../stored-tree";
import type { TreeMethod } from "../tree-method";
import { costsOption, readStoredCosts, writeCosts } from "./costs";
import { readRuleSets, writeRuleSets } from "./stored-rules";

/** As in Quinlan's program. */
const MOST_TRIALS = 100;

/** A first row that says what follows; then the costs, if any; then the tree, the packed trees or the rules. */
function write({ trees, ruleSets, costs }: Committee, schema: Schema): Table {
  const costRows = costs ? writeCosts(costs, schema) : [];
  const body =
    trees.length === 0
      ? writeRuleSets(ruleSets, schema)
      : trees.length === 1
        ? writeTree(trees[0], schema)
        : writePacked(trees.map(leanOf));
  return [
    ["Trees", trees.length, "Rule sets", ruleSets.length, "Rows of costs", costRows.length],
    ...costRows,
    ...body,
  ];
}

function* read(stored: Stored, schema: Schema): Work<Committee> {
  const treeCount = stored.number(0, 1, { min: 0, whole: true });
  const costs = stored.number(0, 5) > 0 ? readStoredCosts(stored.part(1), schema) : undefined;
  const body = stored.part(1 + (costs?.length ?? 0));
  if (treeCount === 0) return { trees: [], ruleSets: readRuleSets(body, schema), costs };
  const trees = treeCount === 1 ? [yield* readTree(body, schema)] : yield* readPacked(body, schema, true);
  return { trees, ruleSets: [], costs };
}

function explainRules(ruleSets: readonly RuleSet[], row: Rows, schema: Schema): Table {
  const votes = ruleSets.flatMap((ruleSet, trial) =>
    votersOf(ruleSet, row, 0).map((rule) => [
      trial + 1,
      ruleSet.rules.indexOf(rule) + 1 || ruleSet.rules.length + 1,
      rulePhrase(rule, schema),
      schema.classes[rule.label],
      rule.confidence,
    ]),
  );
  return [["Trial", "Rule", "If", "Votes for", "Confidence"], ...votes];
}

export const c50: TreeMethod<C50Settings, Committee> = {
  name: "C5.0",
  aliases: ["C50", "C5", "See5"],
  summary: "C4.5's successor: smaller trees with grouped categories, and boosting, rule sets and costs.",
  options: {
    trials: numberOption("trials", "How many models to boost; 10 is usual.", 1, {
      min: 1,
      max: MOST_TRIALS,
      whole: true,
    }),
    rules: switchOption("rules", "Turns the tree into a set of simpler rules that vote.", false),
    winnow: switchOption("winnow", "First drops the features that do not help on half of the rows.", false),
    costs: costsOption,
    grouping: { ...switchOption("grouping", "Lets similar categories share a branch.", true), aliases: ["subset"] },
    globalPruning: switchOption("global_pruning", "Ends by cutting the subtrees that do least for their size.", true),
    ...pessimisticOptions,
    seed: seedOption,
  },
  learner: c50Learner,
  makeTree: makeC50,
  partsOf: (fit) => fit,
  shrink: "lower trials or max_depth, or raise min_leaf",
  write,
  read,
  explain({ trees, ruleSets }, row, schema, chosen) {
    if (trees.length === 0) return explainRules(ruleSets, row, schema);
    return trees.length === 1 ? explainTree(trees[0], row, schema, chosen) : explainAverage(trees, row, schema, chosen);
  },
};
