import type { Dataset, Learner } from "../../learners/learner";
import { bestOf } from "../../learners/softmax";
import { type Random, seededRandom } from "../../random";
import { Refusal } from "../../refusal";
import { asStep, type Work } from "../../work";
import { Cases } from "../cases";
import { flatten } from "../draft";
import { giniCriterion } from "../grow/criterion";
import { grow } from "../grow/grow";
import { type FeatureSampler } from "../grow/parts";
import { rankData } from "../grow/ranks";
import { nearMidpoint } from "../grow/thresholds";
import { impurityImportance } from "../importance";
import { addSieved, sieveRows } from "../sieve";
import { meanPrediction } from "../sum-predictions";
import { nodeCount, type Tree } from "../tree";
import { cartRecipe, type CartShape } from "./cart";

export interface ForestSettings extends CartShape {
  readonly trees: number;
  /** How many features a node tries; by default the square root of their number. */
  readonly maxFeatures: number | undefined;
  readonly seed: number;
}

export interface Forest {
  readonly trees: readonly Tree[];
  /** The share of rows that the trees which did not see them get wrong. NaN if every tree saw every row. */
  readonly outOfBagError: number;
}

/** Up to this many categories at a node, all ways to part them are tried. */
const MOST_SEARCHED = 6;
/** About 900 MB, which 100 trees reach at some 600,000 noisy rows. */
const MOST_NODES = 16_000_000;
const VOTES_PER_BLOCK = 250_000;

/** Draws features without replacement: a shuffle that goes only as far as it is asked. */
function samplerOf(featureCount: number, count: number, random: Random): FeatureSampler {
  const order = Int32Array.from({ length: featureCount }, (_, feature) => feature);
  const draw = (turn: number): number => {
    const other = turn + Math.floor(random.share() * (featureCount - turn));
    const feature = order[other];
    order[other] = order[turn];
    return (order[turn] = feature);
  };
  return { count, draw };
}

/** Draws as many rows as there are, with replacement. `bag` has a bit for each row that was drawn. */
function bootstrap({ rowCount, weights: given }: Dataset, random: Random): { weights: Float64Array; bag: Uint8Array } {
  const weights = new Float64Array(rowCount);
  const bag = new Uint8Array(Math.ceil(rowCount / 8));
  for (let draw = 0; draw < rowCount; draw++) {
    const row = Math.floor(random.share() * rowCount);
    weights[row] += given[row];
    bag[row >> 3] |= 1 << (row & 7);
  }
  return { weights, bag };
}

function* outOfBagError(data: Dataset, trees: readonly Tree[], bags: readonly Uint8Array[]): Work<number> {
  const { rowCount, classCount, labels } = data;
  const blockSize = Math.min(Math.ceil(VOTES_PER_BLOCK / classCount), rowCount, sieveRows(data.columns.length));
  const votes = new Float64Array(blockSize * classCount);
  let [judged, wrong] = [0, 0];
  for (let start = 0; start < rowCount; start += blockSize) {
    const end = Math.min(start + blockSize, rowCount);
    const sieve = { rows: data, start, count: end - start, classCount, totals: votes };
    votes.fill(0);
    for (let index = 0; index < trees.length; index++) {
      addSieved(trees[index], sieve, bags[index]);
      yield start / rowCount;
    }
    for (let row = start; row < end; row++) {
      const offset = (row - start) * classCount;
      const best = bestOf(votes, offset, classCount);
      if (votes[offset + best] === 0) continue;
      judged++;
      if (best !== labels[row]) wrong++;
    }
  }
  return wrong / judged;
}

/** Breiman 2001, "Random forests". As in scikit-learn, the trees' class shares are averaged. */
export const forestLearner: Learner<ForestSettings, Forest> = {
  *fit(data, settings) {
    const { ranked } = yield* rankData(data);
    const random = seededRandom(settings.seed);
    const count = settings.maxFeatures ?? Math.floor(Math.sqrt(ranked.length));
    const sampler = samplerOf(ranked.length, count, random);
    const recipe = { ...cartRecipe(data.rowCount, settings, nearMidpoint, MOST_SEARCHED), sampler, isLean: true };
    const steps = settings.trees + 1;
    const trees: Tree[] = [];
    const bags: Uint8Array[] = [];
    for (let index = 0; index < settings.trees; index++) {
      const { weights, bag } = bootstrap(data, random);
      const root = yield* asStep(grow(new Cases(data, weights), ranked, recipe), index, steps);
      trees.push(flatten(root, true));
      bags.push(bag);
      if (nodeCount(trees[0]) * settings.trees > MOST_NODES)
        throw new Refusal(
          "The forest would pass the limit of 16 million nodes: lower trees or max_depth, or raise min_leaf.",
        );
      yield (index + 1) / steps;
    }
    return { trees, outOfBagError: yield* asStep(outOfBagError(data, trees, bags), settings.trees, steps) };
  },
  scores: ({ trees }, rows, classCount) => meanPrediction(trees, rows, classCount),
  importance: ({ trees }, featureCount) => impurityImportance(trees, giniCriterion, featureCount),
};
