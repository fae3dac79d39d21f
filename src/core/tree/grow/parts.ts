import type { Criterion as Measure } from "../../impurity/split";
import type { Criterion } from "./criterion";
import type { Judge } from "./judges";
import type { Splitter, TextSplitter } from "./splitter";

/** A node is a leaf at this depth, or with less than this weight or fewer than these rows. */
export interface StoppingRule {
  readonly maxDepth: number;
  readonly leastWeight: number;
  readonly leastRows: number;
}

/** Which features a node tries. */
export interface FeatureSampler {
  /** How many to try. A node goes on to others only while none of them offers a split. */
  readonly count: number;
  /** The feature to try at this turn, from 0, at the node in hand. */
  draw(turn: number): number;
}

/** The parts that make one kind of tree. */
export interface Recipe {
  readonly criterion: Criterion;
  readonly numeric: Splitter;
  readonly categorical: TextSplitter;
  readonly judge: Judge;
  /** What the judge compares, for the record. */
  readonly measure: Measure;
  readonly stop: StoppingRule;
  /** Gains and merits that differ by no more than this are equal, and the first of them wins. */
  readonly tolerance: number;
  /** Without one, every feature is tried, from left to right. */
  readonly sampler?: FeatureSampler;
  /** Whether the numeric splitter can work from a `Digest`: it goes by Gini and counts no rows. */
  readonly takesDigests?: boolean;
  /** Whether a node forgets its class weights once it is split. No leaf may then be empty, and nothing pruned. */
  readonly isLean?: boolean;
  /** Features that are never tried. */
  readonly excluded?: ReadonlySet<number>;
}

/** Well above rounding error, and well below any real difference between two splits. */
export const ROUNDING = 1e-11;

export type StopReason = "empty" | "one class" | "depth" | "few rows";
