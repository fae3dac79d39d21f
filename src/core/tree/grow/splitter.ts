import type { Cases, Sample } from "../cases";
import { type Draft, leaf, NO_VALUES } from "../draft";
import type { Test } from "../node-test";
import type { Tally } from "../tally";
import type { Criterion } from "./criterion";
import type { RankedColumn } from "./ranks";
import type { Runs } from "./runs";
import { Sides } from "./sides";
import { type Keyed, keyed } from "./sort-ranks";

/** A node's cases in the order of one feature. The grower reuses it from one feature and node to the next. */
export class View {
  readonly sides: Sides;
  /** Room for a splitter to work with two numbers for each class. */
  readonly perClass: readonly Float64Array[];
  readonly tally: Tally;
  /** What the rows of `sorted` index. */
  cases: Sample;
  node: Draft = leaf(0, NO_VALUES);
  feature = 0;
  /** The feature's distinct values, which the keys of `sorted` index. */
  values: Float64Array = new Float64Array(0);
  sorted: Keyed = keyed(0);
  start = 0;
  /** Cases from here to `end` have no value. */
  knownEnd = 0;
  end = 0;
  /** A splitter need not offer a split whose gain does not exceed this. */
  gainToBeat = -Infinity;

  /** Gains that differ by no more than `tolerance` are equal. */
  constructor(
    cases: Cases,
    private readonly ranked: readonly RankedColumn[],
    criterion: Criterion,
    readonly tolerance: number,
  ) {
    this.cases = cases;
    this.tally = cases.tally;
    this.perClass = [new Float64Array(cases.data.classCount), new Float64Array(cases.data.classCount)];
    this.sides = new Sides(criterion, cases.data.classCount);
  }

  turnTo(node: Draft, feature: number): void {
    this.node = node;
    this.feature = feature;
    this.values = this.ranked[feature].values;
  }

  /** Takes the cases in the order of the feature, unless they are all alike in it. */
  show(cases: Sample, sorted: Keyed, start: number, end: number): boolean {
    if (start === end || sorted.keys[start] === sorted.keys[end - 1]) return false;
    this.cases = cases;
    this.sorted = sorted;
    this.start = start;
    this.knownEnd = this.end = end;
    while (sorted.keys[this.knownEnd - 1] === this.values.length) this.knownEnd--;
    return true;
  }
}

/** The best split that one feature offers. */
export interface Candidate {
  readonly feature: number;
  readonly test: Test;
  /** For a cut, the rank of the highest value at the node that takes branch 0. */
  readonly cutRank?: number;
  /** The weight in each branch, without the cases that take every branch. */
  readonly branchWeights: readonly number[];
  /** The fall in impurity, scaled by the share of cases that take one branch, and less `penalty`. */
  readonly gain: number;
  /** The charge, in bits per case, for having had many splits to choose from. */
  readonly penalty: number;
  /** Why the split cannot be taken, if it cannot. */
  readonly flaw: "small branches" | "no gain" | undefined;
}

/** Finds a feature's best split. It is asked only where the cases differ in that feature, if only by being missing. */
export type Splitter = (view: View) => Candidate | undefined;

/** The same for a feature of categories, whose cases come as runs and not in the view's order. */
export type TextSplitter = (view: View, runs: Runs) => Candidate | undefined;
