import type { Cases } from "./cases";
import type { RankedColumn } from "./grow/ranks";
import { branchOf, EVERY_BRANCH, type Test } from "./node-test";

/** Working space: the branch of each category, after that of a missing value. */
const space = { branches: new Int32Array(4096) };

/** Where there are enough cases for each category, tables the branches, and tells whether it did. */
function tableBranches({ groups, missing }: Test, categoryCount: number, caseCount: number): boolean {
  const { branches } = space;
  if (!groups || categoryCount >= Math.min(branches.length, 32 * caseCount)) return false;
  branches[0] = missing;
  for (let at = 1; at <= categoryCount; at++) branches[at] = groups.other;
  for (let at = 0; at < groups.categories.length; at++) branches[groups.categories[at] + 1] = groups.branches[at];
  return true;
}

/** Sets `partOf` for a stretch of the cases, and gives a negative number if any takes every branch. */
function assignParts({ rows, partOf, data }: Cases, start: number, end: number, test: Test): number {
  const { branches } = space;
  const { feature, threshold, groups, missing } = test;
  const column = data.columns[feature];
  const isTabled = tableBranches(test, data.categoryCounts[feature], end - start);
  let signs = 0;
  for (let at = start; at < end; at++) {
    const row = rows[at];
    // NaN | 0 is 0.
    const branch = isTabled ? branches[(column[row] + 1) | 0] : branchOf(column[row], threshold, groups, missing);
    partOf[row] = branch - EVERY_BRANCH;
    signs |= branch;
  }
  return signs;
}

/** A numeric test in terms of its column's ranks, which are quicker to reach than the values. */
export interface RankedCut {
  readonly column: RankedColumn;
  readonly rank: number;
}

/** Puts the second branch's cases, which wait in `spare`, after the first's, and gives the bounds of the parts. */
function closeUp({ rows, spare }: Cases, start: number, middle: number, end: number): number[] {
  const bounds = [start, start, middle, end];
  for (let at = middle; at < end; at++) rows[at] = spare[at - middle];
  return bounds;
}

/** Parts cases that each take one branch of a cut in a single pass, and returns where the first branch ends. */
function arrangeByRank(cases: Cases, start: number, end: number, missing: number, cut: RankedCut): number {
  const { rows, partOf, spare } = cases;
  const { ranks, values } = cut.column;
  const cutRank = cut.rank;
  // Only where missing values take the first branch does the second have an upper end.
  const endRank = values.length + (missing === 0 ? 0 : 1);
  let left = start;
  let right = 0;
  // Each case is written to both sides and one of them advances, so that the processor has no branch to guess.
  for (let at = start; at < end; at++) {
    const row = (rows[left] = spare[right] = rows[at]);
    const rank = ranks[row];
    const side = +(rank > cutRank) & +(rank < endRank);
    partOf[row] = side + 1;
    left = (left + 1 - side) | 0;
    right = (right + side) | 0;
  }
  return left;
}

/** The same for cases that have been given one of two parts. */
function arrangeInTwo({ rows, partOf, spare }: Cases, start: number, end: number): number {
  let left = start;
  let right = 0;
  for (let at = start; at < end; at++) {
    const side = partOf[(rows[left] = spare[right] = rows[at])] - 1;
    left = (left + 1 - side) | 0;
    right = (right + side) | 0;
  }
  return left;
}

function arrangeInMany({ rows, partOf, spare }: Cases, start: number, end: number, branchCount: number): number[] {
  const bounds = [start];
  for (let part = 0; part <= branchCount; part++) bounds.push(0);
  for (let at = start; at < end; at++) bounds[partOf[(spare[at] = rows[at])] + 1]++;
  for (let part = 0; part <= branchCount; part++) bounds[part + 1] += bounds[part];
  const places = bounds.slice();
  for (let at = start; at < end; at++) rows[places[partOf[spare[at]]]++] = spare[at];
  return bounds;
}

/** The cases that take every branch, with their whole weights, and each branch's share of them. */
interface Shared {
  readonly rows: Int32Array;
  readonly weights: Float64Array;
  readonly shares: readonly number[];
}

function sharedOf({ rows, weights }: Cases, bounds: readonly number[]): Shared {
  const shares: number[] = [];
  for (let part = 1; part < bounds.length - 1; part++) {
    let weight = 0;
    for (let at = bounds[part]; at < bounds[part + 1]; at++) weight += weights[rows[at]];
    shares.push(weight);
  }
  const known = shares.reduce((sum, weight) => sum + weight);
  const shared = {
    rows: rows.slice(bounds[0], bounds[1]),
    weights: new Float64Array(bounds[1] - bounds[0]),
    shares: shares.map((weight) => (known > 0 ? weight / known : 1 / shares.length)),
  };
  for (let at = 0; at < shared.rows.length; at++) shared.weights[at] = weights[shared.rows[at]];
  return shared;
}

/**
 * A node's cases, handed to one branch after another in place. Cases that take every branch move along from each
 * branch's stretch to the next with that branch's share of their weight, so no depth of tree needs more memory.
 */
export class Division {
  /** The branch in hand, and its stretch of the cases. */
  branch = -1;
  start = 0;
  end = 0;
  /** Where each part starts, and then where the last one ends. */
  readonly bounds: readonly number[];
  private readonly shared: Shared | undefined = undefined;

  constructor(
    private readonly cases: Cases,
    start: number,
    end: number,
    test: Test,
    private readonly branchCount: number,
    cut?: RankedCut,
  ) {
    if (cut && !(test.metMissing && test.missing === EVERY_BRANCH)) {
      this.bounds = closeUp(cases, start, arrangeByRank(cases, start, end, test.missing, cut), end);
      return;
    }
    const isClean = assignParts(cases, start, end, test) >= 0;
    this.bounds =
      isClean && branchCount === 2
        ? closeUp(cases, start, arrangeInTwo(cases, start, end), end)
        : arrangeInMany(cases, start, end, branchCount);
    if (!isClean) this.shared = sharedOf(cases, this.bounds);
  }

  get hasFractions(): boolean {
    return this.shared !== undefined;
  }

  /** Moves on to the next branch. After the last, the cases have their weights back and it returns false. */
  next(): boolean {
    const { shared } = this;
    if (shared && this.branch >= 0 && shared.shares[this.branch] > 0) this.moveToEnd(shared);
    const isBranch = ++this.branch < this.branchCount;
    if (isBranch) {
      this.start = this.bounds[this.branch + 1];
      this.end = this.bounds[this.branch + 2];
    }
    if (!shared) return isBranch;
    const share = isBranch ? shared.shares[this.branch] : 1;
    for (let at = 0; at < shared.rows.length; at++) this.cases.weights[shared.rows[at]] = shared.weights[at] * share;
    if (share > 0) this.start -= shared.rows.length;
    return isBranch;
  }

  private moveToEnd(shared: Shared): void {
    const { rows, partOf } = this.cases;
    for (let at = this.start; at < this.end; at++) partOf[rows[at]] = 1;
    for (let at = 0; at < shared.rows.length; at++) partOf[shared.rows[at]] = 0;
    let place = this.start;
    for (let at = this.start; at < this.end; at++) place += partOf[(rows[place] = rows[at])];
    rows.set(shared.rows, place);
  }
}
