import type { Learner } from "../../learners/learner";
import { type Costs, weighByCosts } from "../costs";
import { meanPrediction } from "../sum-predictions";
import { meanVotes, type RuleSet } from "../rules/rule-set";
import type { Tree } from "../tree";

/** One tree or several, or else one rule set or several, whose class probabilities are averaged. */
export interface Committee {
  readonly trees: readonly Tree[];
  readonly ruleSets: readonly RuleSet[];
  /** With these, the best score goes to the cheapest class and not to the likeliest. */
  readonly costs?: Costs;
}

export const committeeScorer: Pick<Learner<unknown, Committee>, "scores"> = {
  *scores({ trees, ruleSets, costs }, rows, classCount) {
    const scores = yield* trees.length > 0
      ? meanPrediction(trees, rows, classCount)
      : meanVotes(ruleSets, rows, classCount);
    if (costs) weighByCosts(scores, costs);
    return scores;
  },
};
