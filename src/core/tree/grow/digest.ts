import { Sample } from "../cases";
import type { Draft } from "../draft";
import type { Walk } from "../walk";
import { bands, MOST_BANDED_CLASSES, MOST_BANDS, openBands } from "./bands";
import { giniCriterion, purityOf } from "./criterion";
import type { Orders } from "./orders";
import type { RankedColumn } from "./ranks";
import type { Keyed } from "./sort-ranks";

/** A node with fewer rows than this for each class is quicker sorted. */
const LEAST_ROWS_PER_CLASS = 8;
/** More bands cost more to weigh, but leave fewer cases to sort. This many for the root of the cases balances the two. */
const BANDS_PER_ROOT = 3;
const MOST_ROWS = 2 ** 18;
const ROOM = MOST_ROWS + bands.amounts.length;
/** As a share of the node's weight, far more than rounding and than the tolerance between equal gains. */
const SLACK = 1e-9;

/** The cases of one node side by side, and after them the sums. It is fixed for the reason given in bands.ts. */
const space = {
  rows: new Int32Array(MOST_ROWS),
  /** Each case's place among the classes of the node. */
  places: new Uint8Array(MOST_ROWS),
  labels: new Int32Array(ROOM),
  weights: new Float64Array(ROOM),
  ranks: new Int32Array(ROOM),
  /** The cases that make up the digest. */
  listed: new Int32Array(MOST_ROWS),
};

/** Whose cases are in the space. Another tree may take it over while this one pauses. */
let loaded: Draft | undefined;

function gatherRanks(column: RankedColumn["ranks"], count: number): void {
  const { rows, ranks } = space;
  for (let at = 0; at < count; at++) ranks[at] = column[rows[at]];
}

function fillBands(count: number, shift: number, offset: number, width: number): void {
  const { places, weights, ranks } = space;
  const { amounts } = bands;
  for (let at = 0; at < count; at++)
    amounts[(Math.imul((ranks[at] + offset) >> shift, width) + places[at]) | 0] += weights[at];
}

function listOpenCases(count: number, shift: number, offset: number): number {
  const { ranks, listed } = space;
  const { isOpen } = bands;
  let size = 0;
  for (let at = 0; at < count; at++) size = (size + isOpen[(ranks[(listed[size] = at)] + offset) >> shift]) | 0;
  return size;
}

/**
 * A few cases that stand for a large node's many, and have the same best Gini split on one feature. Only the bands of
 * ranks that may hold that split keep their cases. Each stretch of other bands is summed up in one case for each class.
 */
export class Digest {
  readonly sample: Sample;
  /** How many cases it holds: none, if the feature cannot beat the gain. */
  size = 0;
  private readonly placeOf: Uint8Array;
  private sumAt = 0;

  constructor(
    private readonly walk: Walk,
    private readonly orders: Orders,
  ) {
    const { classCount } = walk.cases.data;
    this.sample = new Sample(space.labels, space.weights, classCount);
    this.placeOf = new Uint8Array(classCount);
  }

  /** Whether the node in hand is large enough to be worth digesting. */
  get isOfUse(): boolean {
    const { node, start, end } = this.walk;
    const classCount = node.values.classes.length;
    return classCount <= MOST_BANDED_CLASSES && end - start >= LEAST_ROWS_PER_CLASS * classCount;
  }

  /** The digest of the node in hand in the order of a feature, unless its cases are too many. */
  sorted(column: RankedColumn, gainToBeat: number): Keyed | undefined {
    const { node, start, end } = this.walk;
    const { classes, amounts: totals } = node.values;
    const count = end - start;
    const valueCount = column.values.length;
    if (count > MOST_ROWS) return undefined;
    if (loaded !== node) this.load();

    const mostBands = Math.min(MOST_BANDS, Math.ceil(BANDS_PER_ROOT * Math.sqrt(count)));
    const shift = 32 - Math.clz32(Math.max(valueCount - 1, 0) / mostBands);
    // The offset makes the rank of a missing value start a band.
    const offset = -valueCount & ((1 << shift) - 1);
    const bandCount = (valueCount + offset) >> shift;
    const { amounts, isOpen } = bands;
    amounts.fill(0, 0, (bandCount + 1) * classes.length);
    gatherRanks(column.ranks, count);
    fillBands(count, shift, offset, classes.length);

    this.size = 0;
    this.sumAt = count;
    const least = purityOf(giniCriterion, totals) + gainToBeat * node.weight;
    // Bands of one value each need no opening: their sums say all.
    if (shift === 0) for (let band = 0; band <= bandCount; band++) this.addSums(band, band + 1, band);
    else if (openBands(totals, bandCount, least, SLACK * node.weight)) {
      this.size = listOpenCases(count, shift, offset);
      for (let from = 0, to = 1; from <= bandCount; from = to++) {
        if (isOpen[from]) continue;
        while (to < bandCount && !isOpen[to]) to++;
        this.addSums(from, to, Math.max((from << shift) - offset, 0));
      }
    }
    return this.orders.sort(space.listed, space.ranks, valueCount, 0, this.size);
  }

  private load(): void {
    const { rows, places, labels, weights } = space;
    const { cases, node, start, end } = this.walk;
    const { placeOf } = this;
    const { classes } = node.values;
    for (let at = 0; at < classes.length; at++) placeOf[classes[at]] = at;
    for (let at = 0; at < end - start; at++) {
      const row = (rows[at] = cases.rows[start + at]);
      places[at] = placeOf[(labels[at] = cases.labels[row])];
      weights[at] = cases.weights[row];
    }
    loaded = node;
  }

  private addSums(fromBand: number, toBand: number, rank: number): void {
    const { labels, weights, ranks, listed } = space;
    const { amounts } = bands;
    const { classes } = this.walk.node.values;
    const width = classes.length;
    for (let place = 0; place < width; place++) {
      let weight = 0;
      for (let at = fromBand * width + place; at < toBand * width; at += width) weight += amounts[at];
      if (weight === 0) continue;
      const at = (listed[this.size++] = this.sumAt++);
      labels[at] = classes[place];
      weights[at] = weight;
      ranks[at] = rank;
    }
  }
}
