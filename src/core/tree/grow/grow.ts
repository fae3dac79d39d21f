import type { Work } from "../../work";
import type { Cases } from "../cases";
import { type Draft, leaf, NO_VALUES } from "../draft";
import { impurityOf } from "./criterion";
import { Digest } from "./digest";
import { byGain, winnerOf } from "./judges";
import { Orders } from "./orders";
import type { Recipe, StoppingRule, StopReason } from "./parts";
import type { RankedColumn } from "./ranks";
import { Runs } from "./runs";
import type { Recorder } from "../recorder";
import { type Candidate, View } from "./splitter";
import { Pace } from "../pace";
import { Walk } from "../walk";

const blankLeaf = (): Draft => leaf(0, NO_VALUES);

function reasonToStop({ node, depth, start, end }: Walk, rule: StoppingRule): StopReason | undefined {
  if (node.values.classes.length <= 1) return node.weight > 0 ? "one class" : "empty";
  if (depth >= rule.maxDepth) return "depth";
  return node.weight < rule.leastWeight * (1 - 1e-9) || end - start < rule.leastRows ? "few rows" : undefined;
}

/** Grows a tree from the top down on some cases, whose columns are `ranked`. */
export function* grow(cases: Cases, ranked: readonly RankedColumn[], recipe: Recipe, recorder?: Recorder): Work<Draft> {
  const { sampler, excluded, tolerance } = recipe;
  const root = blankLeaf();
  const walk = new Walk(cases, root);
  const pace = new Pace();
  const orders = new Orders(cases, ranked);
  const digest = recipe.takesDigests ? new Digest(walk, orders) : undefined;
  const runs = new Runs(walk, orders);
  const view = new View(cases, ranked, recipe.criterion, tolerance);
  const isText = (feature: number): boolean => cases.data.categoryCounts[feature] > 0;

  // Where the highest gain wins and no record is kept, only a split that beats the ones before it is of interest.
  const skipsLosers = recipe.judge === byGain && !recorder;

  const bestSplitOf = (feature: number, digest?: Digest): Candidate | undefined => {
    const { node, start, end } = walk;
    view.turnTo(node, feature);
    if (isText(feature)) {
      runs.fill(ranked[feature]);
      return runs.count > 1 ? recipe.categorical(view, runs) : undefined;
    }
    const digested = digest?.sorted(ranked[feature], view.gainToBeat);
    const differs =
      digest && digested
        ? view.show(digest.sample, digested, 0, digest.size)
        : view.show(cases, orders.sorted(feature, start, end), start, end);
    return differs ? recipe.numeric(view) : undefined;
  };

  const split = (candidates: readonly Candidate[]): void => {
    const { node } = walk;
    const ranking = recipe.judge(candidates, node.weight);
    const winner = winnerOf(ranking, tolerance);
    recorder?.chose(node, candidates, ranking, winner, tolerance);
    if (winner < 0) return;
    const { test, branchWeights, cutRank } = candidates[winner];
    node.test = test;
    node.children = branchWeights.map(blankLeaf);
    if (recipe.isLean) node.values = NO_VALUES;
    orders.divide(
      walk.descend(test, cutRank === undefined ? undefined : { column: ranked[test.feature], rank: cutRank }),
    );
  };

  while (walk.step()) {
    if (walk.isLeaving) continue;
    walk.countNode();
    const reason = reasonToStop(walk, recipe.stop);
    if (reason) {
      recorder?.stopped(walk.node, reason);
      continue;
    }
    const hasOrders = orders.enter(walk.depth);
    const nodeDigest = !hasOrders && digest?.isOfUse ? digest : undefined;
    // Sorting once for a whole subtree pays where each node tries every feature.
    if (!hasOrders && !sampler && !nodeDigest)
      for (let feature = 0; feature < ranked.length; feature++) {
        if (!isText(feature) && !excluded?.has(feature)) orders.keep(feature, walk.start, walk.end);
        if (pace.isDueAfter(walk.end - walk.start)) yield walk.progress;
      }
    const candidates: Candidate[] = [];
    const mostGain = impurityOf(recipe.criterion, walk.node.values.amounts) / walk.node.weight;
    view.gainToBeat = -Infinity;
    for (let turn = 0; turn < ranked.length && view.gainToBeat < mostGain - tolerance; turn++) {
      if (sampler && turn >= sampler.count && candidates.length > 0) break;
      const feature = sampler ? sampler.draw(turn) : turn;
      const candidate = excluded?.has(feature) ? undefined : bestSplitOf(feature, nodeDigest);
      if (candidate) candidates.push(candidate);
      if (candidate && !candidate.flaw && skipsLosers) view.gainToBeat = Math.max(view.gainToBeat, candidate.gain);
      if (pace.isDueAfter(walk.end - walk.start)) yield walk.progress;
    }
    split(candidates);
  }
  recorder?.grew(root, cases.weights, recipe);
  return root;
}
