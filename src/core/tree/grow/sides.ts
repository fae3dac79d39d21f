import type { Criterion } from "./criterion";
import type { Runs } from "./runs";
import type { ClassValues } from "../tree";

/** Where a side's weight of a class lies among the class's four numbers. */
export const LEFT = 0;
export const RIGHT = 2;

/** Adds to the weight at a slot of `byClass`, and returns how much its term rises. */
export function shift(criterion: Criterion, byClass: Float64Array, slot: number, weight: number): number {
  return -byClass[slot | 1] + (byClass[slot | 1] = criterion.term((byClass[slot] += weight)));
}

/** The class weights on the two sides of a split that is being searched for. Only classes at the node are kept up. */
export class Sides {
  /** For each class and side, its weight and then the criterion's term, which for entropy is too dear to work out twice. */
  readonly byClass: Float64Array;
  leftWeight = 0;
  rightWeight = 0;
  leftTerms = 0;
  rightTerms = 0;

  constructor(
    readonly criterion: Criterion,
    classCount: number,
  ) {
    this.byClass = new Float64Array(4 * classCount);
  }

  /** Puts everything on the right. */
  reset({ classes, amounts }: ClassValues): void {
    const { criterion, byClass } = this;
    this.leftWeight = this.rightWeight = this.leftTerms = this.rightTerms = 0;
    for (let at = 0; at < classes.length; at++) {
      const slot = classes[at] << 2;
      byClass[slot] = byClass[slot | 1] = byClass[slot | 2] = byClass[slot | 3] = 0;
      this.rightWeight += amounts[at];
      this.rightTerms += shift(criterion, byClass, slot | RIGHT, amounts[at]);
    }
  }

  /** Adds class weights to each side some number of times: 1 and -1 move them to the left. */
  add({ classes, amounts }: ClassValues, toLeft: number, toRight: number): void {
    const { criterion, byClass } = this;
    for (let at = 0; at < classes.length; at++) {
      const slot = classes[at] << 2;
      this.leftTerms += shift(criterion, byClass, slot | LEFT, toLeft * amounts[at]);
      this.rightTerms += shift(criterion, byClass, slot | RIGHT, toRight * amounts[at]);
      this.leftWeight += toLeft * amounts[at];
      this.rightWeight += toRight * amounts[at];
    }
  }

  /** Moves a run to the left, or with a `sign` of -1 to the right. */
  moveRun({ starts, classes, amounts, weights }: Runs, run: number, sign: number): void {
    const { criterion, byClass } = this;
    let { leftTerms, rightTerms } = this;
    for (let at = starts[run], end = starts[run + 1]; at < end; at++) {
      const slot = classes[at] << 2;
      const amount = sign * amounts[at];
      leftTerms += shift(criterion, byClass, slot | LEFT, amount);
      rightTerms += shift(criterion, byClass, slot | RIGHT, -amount);
    }
    this.leftTerms = leftTerms;
    this.rightTerms = rightTerms;
    this.leftWeight += sign * weights[run];
    this.rightWeight -= sign * weights[run];
  }

  purity(): number {
    const { criterion } = this;
    return criterion.purity(this.leftTerms, this.leftWeight) + criterion.purity(this.rightTerms, this.rightWeight);
  }
}
