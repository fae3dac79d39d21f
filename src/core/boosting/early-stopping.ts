import { classTotals } from "../learners/class-weights";
import { stratifiedHoldout } from "../learners/folds";
import type { Dataset } from "../learners/learner";
import { softmax } from "../learners/softmax";
import { rowsWhere, subsetOf } from "../learners/subset";
import { Refusal } from "../refusal";
import { sumPredictions } from "../tree/sum-predictions";
import type { Tree } from "../tree/tree";
import type { Work } from "../work";

const HELD_SHARE = 0.1;
const LEAST_ROWS = 20;

/** A fall in the loss must pass this factor. That is far beyond any difference between engines' logarithms. */
const IMPROVEMENT = 1 - 1e-7;

/** The rows to train on, and a tenth of each class to watch. A class of one row is always trained on. */
export function holdOut(data: Dataset, seed: number): [training: Dataset, held: Dataset] {
  const { labels, classCount, rowCount } = data;
  const drawn = stratifiedHoldout(labels, classCount, HELD_SHARE, seed);
  const counts = classTotals({ ...data, weights: new Float64Array(rowCount).fill(1) });
  const isHeld = (row: number): boolean => drawn[row] === 1 && counts[labels[row]] > 1;
  const held = rowsWhere(rowCount, isHeld);
  if (rowCount < LEAST_ROWS || held.length === 0)
    throw new Refusal(
      `early_stopping holds out a tenth of each class, and ${rowCount} training rows are too few for that: leave it out.`,
    );
  const training = rowsWhere(rowCount, (row) => !isHeld(row));
  return [subsetOf(data, training), subsetOf(data, held)];
}

/** Follows the log loss of held-out rows as rounds are added. */
export class Watch {
  private readonly scores: Float64Array;
  private leastLoss = Infinity;

  constructor(
    private readonly held: Dataset,
    priors: Float64Array,
  ) {
    const starts = priors.map(Math.log);
    this.scores = new Float64Array(held.rowCount * held.classCount).map((_, at) => starts[at % held.classCount]);
  }

  /** Whether a round's trees bring the loss to a new low. The first round's always do. */
  *improvesWith(trees: readonly Tree[]): Work<boolean> {
    const loss = this.lossAfter(yield* sumPredictions(trees, this.held, this.held.classCount));
    if (loss >= this.leastLoss * IMPROVEMENT) return false;
    this.leastLoss = loss;
    return true;
  }

  private lossAfter(added: Float64Array): number {
    const { rowCount, classCount, labels, weights } = this.held;
    const shares = added.map((amount, at) => (this.scores[at] += amount));
    let loss = 0;
    for (let row = 0; row < rowCount; row++) {
      softmax(shares, row * classCount, classCount);
      loss -= weights[row] * Math.log(Math.max(shares[row * classCount + labels[row]], Number.MIN_VALUE));
    }
    return loss;
  }
}
