import type { Criterion } from "./criterion";
import type { Runs } from "./runs";
import type { View } from "./splitter";

/** Merging weighs every pair, so more categories than this start in as many groups of similar ones. */
export const MOST_GROUPS = 24;

/** A merged group takes a new slot. */
const SLOTS = 2 * MOST_GROUPS;

/** By slot: a group's weight, its purity, and the slot that it went into. By two, the later first: what they would lose as one. */
const space = {
  weights: new Float64Array(SLOTS),
  purities: new Float64Array(SLOTS),
  mergedInto: new Int32Array(SLOTS),
  losses: new Float64Array(SLOTS * SLOTS),
};

/** Merges groups of runs, each time the pair that loses least purity. One is at work at a time. */
export class Merger {
  /** The groups that there are now, oldest first. */
  readonly slots: number[] = [];
  /** By slot, the weight of each of the node's classes. */
  private readonly amounts: number[] = [];
  private readonly width: number;
  private readonly criterion: Criterion;
  private slotCount = 0;

  /** Each of the first runs starts in the group that `groupOf` gives it, of `groupCount`. */
  constructor(
    { node, sides, perClass: [placeOf] }: View,
    { starts, classes, amounts }: Runs,
    private readonly groupOf: readonly number[],
    groupCount: number,
  ) {
    const present = node.values.classes;
    const width = (this.width = present.length);
    this.criterion = sides.criterion;
    for (let place = 0; place < width; place++) placeOf[present[place]] = place;
    for (let at = 0; at < groupCount * width; at++) this.amounts.push(0);
    for (let run = 0; run < groupOf.length; run++)
      for (let at = starts[run]; at < starts[run + 1]; at++)
        this.amounts[groupOf[run] * width + (placeOf[classes[at]] | 0)] += amounts[at];
    while (this.slotCount < groupCount) this.admit();
  }

  weightOf(slot: number): number {
    return space.weights[slot];
  }

  purityOf(slot: number): number {
    return space.purities[slot];
  }

  /** Which of the groups `slots`, as they were at some time, held a run. */
  slotOf(run: number, slots: readonly number[]): number {
    let slot = this.groupOf[run];
    while (!slots.includes(slot)) slot = space.mergedInto[slot];
    return slot;
  }

  merge(): void {
    const { slots, amounts, width } = this;
    const { losses, mergedInto } = space;
    let later = slots[1];
    let earlier = slots[0];
    let least = losses[later * SLOTS + earlier];
    for (let a = 2; a < slots.length; a++)
      for (let b = 0, row = slots[a] * SLOTS; b < a; b++) {
        if (losses[row + slots[b]] >= least) continue;
        least = losses[(later = slots[a]) * SLOTS + (earlier = slots[b])];
      }
    let kept = 0;
    for (let at = 0; at < slots.length; at++)
      if (slots[at] !== later && slots[at] !== earlier) slots[kept++] = slots[at];
    slots.pop();
    slots.pop();
    for (let at = 0; at < width; at++) amounts.push(amounts[earlier * width + at] + amounts[later * width + at]);
    mergedInto[later] = mergedInto[earlier] = this.slotCount;
    this.admit();
  }

  /** Weighs the next slot's group, alone and with each of the others. */
  private admit(): void {
    const { slots, amounts, width, criterion } = this;
    const { weights, purities, losses } = space;
    const slot = this.slotCount++;
    const own = slot * width;
    let weight = 0;
    let termSum = 0;
    for (let at = own; at < own + width; at++) {
      weight += amounts[at];
      termSum += criterion.term(amounts[at]);
    }
    weights[slot] = weight;
    purities[slot] = criterion.purity(termSum, weight);
    for (let index = 0; index < slots.length; index++) {
      const other = slots[index];
      termSum = 0;
      for (let at = 0; at < width; at++) termSum += criterion.term(amounts[own + at] + amounts[other * width + at]);
      losses[slot * SLOTS + other] =
        purities[slot] + purities[other] - criterion.purity(termSum, weight + weights[other]);
    }
    slots.push(slot);
  }
}
