import type { Cases } from "../cases";
import type { Division } from "../division";
import type { RankedColumn } from "./ranks";
import { copyKeyed, type Keyed, keyed, sortByRank } from "./sort-ranks";

/**
 * Gives a node's cases in the order of any feature. Orders that a node is asked to keep are handed down as it divides,
 * except with fractional cases, which would have to be in several stretches of an order at once.
 */
export class Orders {
  private readonly kept: Keyed[] = [];
  private readonly fresh: Keyed;
  private readonly spare: Keyed;
  /** By depth: whether the node there on the way to the one in hand has kept orders for its children. */
  private readonly handsDown: boolean[] = [];
  private depth = 0;
  private isKept = false;
  private pending: Division | undefined;

  constructor(
    private readonly cases: Cases,
    private readonly ranked: readonly RankedColumn[],
  ) {
    this.fresh = keyed(cases.rows.length);
    this.spare = keyed(cases.rows.length);
  }

  /** Turns to a node, which takes over its parent's orders if it has any. Returns whether it does. */
  enter(depth: number): boolean {
    if (this.pending && depth === this.depth + 1) this.follow(this.pending);
    this.pending = undefined;
    this.depth = depth;
    return (this.isKept = depth > 0 && this.handsDown[depth - 1]);
  }

  /** Sorts the node by a feature for its whole subtree. A node does so for every numeric feature or for none. */
  keep(feature: number, start: number, end: number): void {
    const list = (this.kept[feature] ??= keyed(this.cases.rows.length));
    const { ranks, values } = this.ranked[feature];
    sortByRank(this.cases.rows, ranks, values.length, start, end, list, this.spare);
    this.isKept = true;
  }

  /** A list whose stretch from `start` to `end` holds the node's rows and their ranks, ascending. */
  sorted(feature: number, start: number, end: number): Keyed {
    if (this.isKept) return this.kept[feature];
    const { ranks, values } = this.ranked[feature];
    return this.sort(this.cases.rows, ranks, values.length, start, end);
  }

  /** Sorts a stretch of any rows, into a list that holds until the next sort. */
  sort(rows: Int32Array, ranks: RankedColumn["ranks"], highestRank: number, start: number, end: number): Keyed {
    sortByRank(rows, ranks, highestRank, start, end, this.fresh, this.spare);
    return this.fresh;
  }

  /** Notes the division of the node in hand. The orders follow it only if one of the children asks for them. */
  divide(division: Division): void {
    this.handsDown[this.depth] = this.isKept && !division.hasFractions;
    if (this.handsDown[this.depth]) this.pending = division;
  }

  private follow({ bounds }: Division): void {
    if (bounds.length === 4) this.kept.forEach((list) => this.divideInTwo(list, bounds[0], bounds[3]));
    else this.kept.forEach((list) => this.divideInMany(list, bounds));
  }

  /** Writes each case to both sides and advances one of them, so that the processor has no branch to guess. */
  private divideInTwo({ keys, rows }: Keyed, start: number, end: number): void {
    const { partOf } = this.cases;
    const { keys: rightKeys, rows: rightRows } = this.spare;
    let left = start;
    let right = 0;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      const side = partOf[row] - 1;
      keys[left] = rightKeys[right] = keys[at];
      rows[left] = rightRows[right] = row;
      left += 1 - side;
      right += side;
    }
    for (let at = 0; at < right; at++) {
      keys[left + at] = rightKeys[at];
      rows[left + at] = rightRows[at];
    }
  }

  private divideInMany(list: Keyed, bounds: readonly number[]): void {
    const { partOf } = this.cases;
    const { keys, rows } = this.spare;
    const places = bounds.slice();
    const end = bounds[bounds.length - 1];
    for (let at = bounds[0]; at < end; at++) {
      const place = places[partOf[list.rows[at]]]++;
      keys[place] = list.keys[at];
      rows[place] = list.rows[at];
    }
    copyKeyed(this.spare, list, bounds[0], end);
  }
}
