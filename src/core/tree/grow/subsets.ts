import { firstBranchFor, type Test } from "../node-test";
import { principalOrder } from "./principal-order";
import type { Runs } from "./runs";
import type { Candidate, TextSplitter, View } from "./splitter";

/** Moves runs between the sides of a split, and remembers the purest split that it passes through. */
class Search {
  readonly isLeft: boolean[];
  purity = -Infinity;
  private leftRows = 0;
  private rightRows = 0;

  constructor(
    private readonly view: View,
    private readonly runs: Runs,
    private readonly leastRows: number,
  ) {
    this.isLeft = new Array<boolean>(runs.count);
    for (let run = 0; run < runs.count; run++) {
      this.isLeft[run] = false;
      this.rightRows += runs.rowCounts[run];
    }
  }

  private move(run: number): void {
    const sign = this.isLeft[run] ? -1 : 1;
    this.isLeft[run] = sign > 0;
    this.view.sides.moveRun(this.runs, run, sign);
    this.leftRows += sign * this.runs.rowCounts[run];
    this.rightRows -= sign * this.runs.rowCounts[run];
  }

  /** Moves a run, and tells whether that gives the best split yet. */
  private improvesBy(run: number): boolean {
    this.move(run);
    const { sides, node, tolerance } = this.view;
    if (this.leftRows < this.leastRows || this.rightRows < this.leastRows) return false;
    const purity = sides.purity();
    if (purity <= this.purity + tolerance * node.weight) return false;
    this.purity = purity;
    return true;
  }

  /** Tries every subset, in the order of the Gray code, where each differs from the last by one run. */
  everySubset(): void {
    const { count } = this.runs;
    let best = 0;
    for (let step = 1; step < 1 << (count - 1); step++)
      if (this.improvesBy(31 - Math.clz32(step & -step))) best = step ^ (step >> 1);
    for (let run = 0; run < count; run++) this.isLeft[run] = ((best >> run) & 1) === 1;
  }

  /** Tries every cut of an order of the runs, and then whether any one run is better off on the other side. */
  bestCut(order: readonly number[]): void {
    const last = order.length - 1;
    let cut = 0;
    for (let at = 0; at < last; at++) if (this.improvesBy(order[at])) cut = at + 1;
    for (let at = cut; at < last; at++) this.move(order[at]);
    for (let at = 0; at <= last; at++) if (!this.improvesBy(order[at])) this.move(order[at]);
  }
}

/** Branch 0 lists the lighter side's categories. The heavier side takes all that the node has not met. */
class Subset implements Candidate {
  readonly feature: number;
  readonly branchWeights: readonly number[];
  readonly penalty = 0;
  readonly flaw = undefined;
  private readonly categories: number[] = [];
  private readonly missing: number;
  private readonly metMissing: boolean;

  constructor(
    { feature, node, values }: View,
    { count, knownCount, ranks, weights }: Runs,
    isLeft: readonly boolean[],
    readonly gain: number,
  ) {
    let leftWeight = 0;
    for (let run = 0; run < count; run++) if (isLeft[run]) leftWeight += weights[run];
    const isLeftLighter = leftWeight <= node.weight / 2;
    const lighterWeight = isLeftLighter ? leftWeight : node.weight - leftWeight;
    for (let run = 0; run < knownCount; run++)
      if (isLeft[run] === isLeftLighter) this.categories.push(values[ranks[run]] | 0);
    this.feature = feature;
    this.branchWeights = [lighterWeight, node.weight - lighterWeight];
    this.metMissing = knownCount < count;
    this.missing = this.metMissing && isLeft[knownCount] === isLeftLighter ? 0 : 1;
  }

  get test(): Test {
    const { feature, categories, missing, metMissing } = this;
    return { feature, threshold: NaN, groups: firstBranchFor(categories), missing, metMissing };
  }
}

/**
 * CART's split of categories into two subsets, with missing as one more category. It is the best there is for two
 * classes, or for up to `mostSearched` categories at the node.
 */
export function subsets(leastRows: number, mostSearched: number): TextSplitter {
  return (view, runs) => {
    const { node, sides } = view;
    sides.reset(node.values);
    const before = sides.purity();
    const search = new Search(view, runs, leastRows);
    if (runs.count <= (node.values.classes.length > 2 || leastRows > 1 ? mostSearched : 4)) search.everySubset();
    else search.bestCut(principalOrder(runs, runs.count, view));
    if (search.purity <= before + view.gainToBeat * node.weight) return undefined;
    return new Subset(view, runs, search.isLeft, Math.max(search.purity - before, 0) / node.weight);
  };
}
