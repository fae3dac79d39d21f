import type { Criterion as CriterionName } from "../../impurity/split";
import type { Dataset, Learner } from "../../learners/learner";
import type { Work } from "../../work";
import { type Draft, flatten } from "../draft";
import { type Criterion, entropyCriterion, giniCriterion } from "../grow/criterion";
import type { Recipe } from "../grow/parts";
import { byGain, byGainRatio } from "../grow/judges";
import { rankData, type RankedData } from "../grow/ranks";
import { impurityImportance } from "../importance";
import { sumPredictions } from "../sum-predictions";
import { Recorder, type Working } from "../recorder";
import type { Tree } from "../tree";

/** Grows and prunes one tree. */
export type TreeMaker<Settings> = (data: RankedData, settings: Settings, recorder?: Recorder) => Work<Draft>;

/** A tree, with the record of how it came about. */
export interface WorkedTree {
  readonly tree: Tree;
  readonly working: Working;
}

export function* workTree<Settings>(make: TreeMaker<Settings>, data: Dataset, settings: Settings): Work<WorkedTree> {
  const recorder = new Recorder();
  const root = yield* make(yield* rankData(data), settings, recorder);
  return { tree: flatten(root, true), working: recorder.working() };
}

/** The learner whose fit is one tree. A feature's importance is its share of the fall in `impurity`. */
export function treeLearner<Settings>(make: TreeMaker<Settings>, impurity: Criterion): Learner<Settings, Tree> {
  return {
    *fit(data, settings) {
      return flatten(yield* make(yield* rankData(data), settings), true);
    },
    scores: (tree, rows, classCount) => sumPredictions([tree], rows, classCount),
    importance: (tree, featureCount) => impurityImportance([tree], impurity, featureCount),
  };
}

/** What a criterion's name means to the grower. */
export function partsFor(name: CriterionName, rowCount: number): Pick<Recipe, "criterion" | "judge" | "measure"> {
  const criterion = name === "gini" ? giniCriterion : entropyCriterion(rowCount);
  return { criterion, measure: name, judge: name === "gain ratio" ? byGainRatio(criterion) : byGain };
}
