import type { Dataset, Learner } from "../learners/learner";
import { inBlocks } from "../blocks";
import { softmax } from "../learners/softmax";
import { sumPredictions } from "../tree/sum-predictions";
import type { Tree } from "../tree/tree";
import { asStep, atProgress, type Work } from "../work";
import { binColumns } from "./bins";
import { Booster, type Pace } from "./booster";
import { holdOut, Watch } from "./early-stopping";
import { requireMemory, requireSize } from "./limits";
import { boostedClasses, priorsOf } from "./softmax-loss";

export interface BoostingSettings extends Omit<Pace, "minLeaf" | "minCategory"> {
  readonly rounds: number;
  /** By default it follows from the number of rows. */
  readonly minLeaf: number | undefined;
  readonly earlyStopping: boolean;
  /** How many rounds in a row may fail to improve on the held-out rows. */
  readonly patience: number;
  readonly seed: number;
}

export interface BoostingFit {
  /** Each class's share of the training weight. Its score starts at the logarithm of this. */
  readonly priors: Float64Array;
  /** Round after round, a tree for each of the `boostedClasses`. */
  readonly trees: readonly Tree[];
  /** Per feature, how much its splits lowered the loss. */
  readonly gains: Float64Array;
}

const USUAL_MIN_LEAF = 20;
const USUAL_MIN_CATEGORY = 10;

/** A small table could not fill leaves of the usual size. */
function minLeafFor(rowCount: number): number {
  return Math.max(1, Math.min(USUAL_MIN_LEAF, Math.floor(rowCount / 10)));
}

function* boost(data: Dataset, held: Dataset | undefined, settings: BoostingSettings): Work<BoostingFit> {
  const minLeaf = settings.minLeaf ?? minLeafFor(data.rowCount);
  const minCategory = Math.min(minLeaf, USUAL_MIN_CATEGORY);
  const leaves = Math.min(settings.leaves, 2 ** settings.maxDepth, Math.ceil(data.rowCount / minLeaf));
  const priors = priorsOf(data);
  const treesPerRound = boostedClasses(priors).length;
  requireSize(data, settings.rounds, treesPerRound, leaves);
  const columns = yield* binColumns(data, minCategory);
  requireMemory(columns, leaves);

  const booster = new Booster(data, columns, priors, { ...settings, minLeaf, minCategory });
  const watch = held && new Watch(held, priors);
  const trees: Tree[] = [];
  const gains = new Float64Array(data.columns.length);
  let kept = { rounds: 0, gains: gains.slice() };
  for (let round = 0; round < settings.rounds && round - kept.rounds < settings.patience; round++) {
    const grown = yield* asStep(booster.round(gains), round, settings.rounds);
    if (grown.every((tree) => tree.childCount[0] === 0)) break;
    for (const tree of grown) trees.push(tree);
    if (!watch || (yield* atProgress(watch.improvesWith(grown), (round + 1) / settings.rounds)))
      kept = { rounds: round + 1, gains: gains.slice() };
  }
  return { priors, trees: trees.slice(0, kept.rounds * treesPerRound), gains: kept.gains };
}

export const boostingLearner: Learner<BoostingSettings, BoostingFit> = {
  fit(data, settings) {
    return settings.earlyStopping ? boost(...holdOut(data, settings.seed), settings) : boost(data, undefined, settings);
  },

  *scores({ priors, trees }, rows, classCount) {
    const scores = yield* sumPredictions(trees, rows, classCount);
    const starts = priors.map(Math.log);
    const toShares = inBlocks(rows.rowCount, 10 * classCount, (start, end) => {
      for (let offset = start * classCount; offset < end * classCount; offset += classCount) {
        for (let label = 0; label < classCount; label++) scores[offset + label] += starts[label];
        softmax(scores, offset, classCount);
      }
    });
    yield* atProgress(toShares, 1);
    return scores;
  },

  importance: ({ gains }) => gains,
};
