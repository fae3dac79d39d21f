import type { Cases } from "../cases";
import type { Walk } from "../walk";
import type { Orders } from "./orders";
import type { RankedColumn } from "./ranks";

const TABLE_CELLS = 2 ** 15;

/** Weights by rank and class, and rows by rank. They are all 0 between uses, and fixed for the reason given in bands.ts. */
const space = { table: new Float64Array(TABLE_CELLS), tableRows: new Int32Array(TABLE_CELLS) };

function fillTable(
  { rows, labels, weights, data }: Cases,
  ranks: RankedColumn["ranks"],
  start: number,
  end: number,
): void {
  const { table, tableRows } = space;
  const { classCount } = data;
  for (let at = start; at < end; at++) {
    const row = rows[at];
    const rank = ranks[row];
    table[(Math.imul(rank, classCount) + labels[row]) | 0] += weights[row];
    tableRows[rank]++;
  }
}

/**
 * A node's cases by category: a run for each that occurs, ascending, and a last one for the missing values if there are
 * any. The grower reuses it from one feature and node to the next.
 */
export class Runs {
  count = 0;
  /** Without the run of the missing values. */
  knownCount = 0;
  /** Per run: its place among the feature's values, its weight and its rows. */
  readonly ranks: Int32Array;
  readonly weights: Float64Array;
  readonly rowCounts: Int32Array;
  /** A run's classes, ascending, and their weights lie in `classes` and `amounts` from its start to the next run's. */
  readonly starts: Int32Array;
  readonly classes: Int32Array;
  readonly amounts: Float64Array;
  /** Room for a splitter to work with a number for each run. */
  readonly positions: Float64Array;

  constructor(
    private readonly walk: Walk,
    private readonly orders: Orders,
  ) {
    const { rows, data } = walk.cases;
    const mostCategories = data.categoryCounts.reduce((most, count) => Math.max(most, count), 0);
    const mostRuns = Math.min(mostCategories + 1, rows.length);
    this.ranks = new Int32Array(mostRuns);
    this.weights = new Float64Array(mostRuns);
    this.rowCounts = new Int32Array(mostRuns);
    this.starts = new Int32Array(mostRuns + 1);
    this.classes = new Int32Array(Math.min(mostRuns * data.classCount, rows.length) + 1);
    this.amounts = new Float64Array(this.classes.length);
    this.positions = new Float64Array(mostRuns);
  }

  /** Turns to a feature at the node in hand. */
  fill(column: RankedColumn): void {
    const { cases, start, end } = this.walk;
    const rankCount = column.values.length + 1;
    this.count = 0;
    if (rankCount * cases.data.classCount <= TABLE_CELLS && rankCount <= 32 * (end - start)) this.fillByTable(column);
    else this.fillBySorting(column);
    this.knownCount = this.count - +(this.ranks[this.count - 1] === column.values.length);
  }

  /** Ends a run whose classes have been written up to `size`. */
  private close(rank: number, rowCount: number, weight: number, size: number): void {
    this.ranks[this.count] = rank;
    this.rowCounts[this.count] = rowCount;
    this.weights[this.count] = weight;
    this.starts[++this.count] = size;
  }

  private fillByTable({ ranks, values }: RankedColumn): void {
    const { table, tableRows } = space;
    const { cases, node, start, end } = this.walk;
    const { classes, amounts } = this;
    const present = node.values.classes;
    fillTable(cases, ranks, start, end);
    for (let rank = 0, size = 0; rank <= values.length; rank++) {
      if (tableRows[rank] === 0) continue;
      let weight = 0;
      for (let at = 0, first = rank * cases.data.classCount; at < present.length; at++) {
        const cell = first + (classes[size] = present[at]);
        weight += amounts[size] = table[cell];
        size += +(table[cell] > 0);
        table[cell] = 0;
      }
      this.close(rank, tableRows[rank], weight, size);
      tableRows[rank] = 0;
    }
  }

  private fillBySorting({ ranks, values }: RankedColumn): void {
    const { cases, start, end } = this.walk;
    const { keys, rows } = this.orders.sort(cases.rows, ranks, values.length, start, end);
    for (let from = start, to = start + 1, size = 0; from < end; from = to++) {
      while (to < end && keys[to] === keys[from]) to++;
      const { classes, amounts } = cases.count(rows, from, to);
      let weight = 0;
      for (let at = 0; at < classes.length; at++, size++) {
        this.classes[size] = classes[at];
        weight += this.amounts[size] = amounts[at];
      }
      this.close(keys[from], to - from, weight, size);
    }
  }
}
