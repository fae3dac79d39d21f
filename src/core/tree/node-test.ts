/** In place of a branch: the row goes down all of them, each taking its share of the training weight. */
export const EVERY_BRANCH = -1;

/** Which branch each category takes. It is sparse, since a node meets few of a large column's categories. */
export interface Groups {
  /** Ascending. */
  readonly categories: readonly number[];
  /** The branch of each listed category. */
  readonly branches: readonly number[];
  /** The branch of a category that is not listed. */
  readonly other: number;
}

/** Groups among so many categories are shared between nodes, by a bit for each. A forest has millions of them. */
const SHARED_CATEGORIES = 14;
const shared = new Array<Groups | undefined>(2 ** SHARED_CATEGORIES).fill(undefined);

/** Branch 0 for some categories, ascending, and branch 1 for the others. */
export function firstBranchFor(categories: readonly number[]): Groups {
  const make = (): Groups => ({ categories, branches: categories.map(() => 0), other: 1 });
  let bits = 0;
  for (let at = 0; at < categories.length; at++) bits |= 1 << Math.min(categories[at], SHARED_CATEGORIES);
  return bits < shared.length ? (shared[bits] ??= make()) : make();
}

/** The question at a node. Without `groups`, values up to `threshold` take branch 0 and larger ones branch 1. */
export interface Test {
  readonly feature: number;
  /** Infinity asks only whether the value is known. NaN where there are groups. */
  readonly threshold: number;
  readonly groups?: Groups;
  /** The branch of a missing value, or `EVERY_BRANCH`. */
  readonly missing: number;
  /** Whether training cases without a value came here. If not, `missing` is only a default. */
  readonly metMissing?: boolean;
}

function branchOfCategory({ categories, branches, other }: Groups, category: number): number {
  let low = 0;
  let high = categories.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (categories[middle] < category) low = middle + 1;
    else high = middle;
  }
  return low < categories.length && categories[low] === category ? branches[low] : other;
}

/** The branch that a value takes. It takes a test's fields one by one, as a flat tree holds them. */
export function branchOf(value: number, threshold: number, groups: Groups | undefined, missing: number): number {
  if (Number.isNaN(value)) return missing;
  return groups ? branchOfCategory(groups, value) : +(value > threshold);
}
