import { Refusal } from "../../core/refusal";
import { sum, sumOver } from "../../core/sum";
import type { Value } from "../cell";
import { labelKey } from "../labels/label";
import { quote } from "../wording";

/** With the names that a PivotTable gives its grand total in the commonest languages. */
const TOTAL =
  /^(?:(?:grand|row|column|col) )?totals?:?$|^(?:total (?:général|general|geral)|gesamt(?:ergebnis)?|totale(?: complessivo)?|eindtotaal|総計|总计|общий итог)$/i;
/** These are also names of classes (ALL is a leukaemia), so they are totals only where they mostly add up. */
const PERHAPS_TOTAL = /^(?:(?:over)?all|(?:(?:row|column|col) )?sums?|summe|[σς∑]|n|support|total ?\(.*\))$/i;
/** Those of them that are seldom a class. */
const SUM = /sum|[σς∑]|total/i;

/** What people work out beside their counts. */
const MEASURE =
  /\b(?:precision|recall|sensitivity|specificity|accuracy|[pn]pv|f1|class.error|error rate|entropy|gini|gain|percent(?:age)?)\b|%$/i;

export function isTotalLabel(label: Value | null): boolean {
  return typeof label === "string" && (TOTAL.test(label) || /^totals? (?:actual|predicted)$/i.test(label));
}

/** One side of a table of counts: its rows, or its columns. */
export interface Side {
  readonly kind: "row" | "column";
  readonly labels: readonly (Value | null)[] | undefined;
  /** How many of its lines to look at, and how long each is. */
  readonly count: number;
  readonly length: number;
  /** A cell's count; NaN for a blank in a line of totals, which claims nothing. */
  countAt(line: number, at: number): number;
  placeOf(line: number, at: number): string;
}

function sumBefore(side: Side, line: number, at: number): number {
  return sumOver(line, (before) => side.countAt(before, at) || 0);
}

/** The places in a line that are not the sum of the lines before it. */
function mismatches(side: Side, line: number): number[] {
  const places: number[] = [];
  for (let at = 0; at < side.length; at++) {
    const expected = sumBefore(side, line, at);
    if (Math.abs(side.countAt(line, at) - expected) > 1e-9 * expected) places.push(at);
  }
  return places;
}

export function addsUp(side: Side, line: number): boolean {
  const cells = Array.from({ length: side.length }, (_, at) => side.countAt(line, at) || 0);
  const isSum = (at: number): boolean => Math.abs(cells[at] - sumBefore(side, line, at)) <= 1e-9 * cells[at];
  return sum(cells) > 0 && cells.every((_, at) => isSum(at));
}

/** The share of a side's last line that is the sum of the lines before it. Zeros that agree say nothing. */
function shareAddingUp(side: Side): number {
  const last = side.count - 1;
  const telling = sumOver(side.length, (at) => Number(side.countAt(last, at) > 0 || sumBefore(side, last, at) > 0));
  return 1 - mismatches(side, last).length / telling;
}

const mostlyAddsUp = (side: Side): boolean => side.count > 2 && shareAddingUp(side) > 0.5;

/**
 * Whether a label such as "total" or "ALL" is a class of a matrix. It can be only where it labels a row and a column.
 * `isOurs` marks the corner of CONFUSION_MATRIX, which writes no totals, though a user may have added some.
 */
export function namesAClass(down: Side, across: Side, isOurs: boolean): boolean {
  const isTotalLike = (label: Value | null): boolean => isTotalLabel(label) || PERHAPS_TOTAL.test(String(label));
  const label = down.labels?.findLast(isTotalLike);
  if (!label || !across.labels?.includes(label)) return false;
  const areLast = down.count > 2 && [down, across].every(({ labels }) => labels!.at(-1) === label);
  if (isTotalLabel(label)) return isOurs && !(areLast && shareAddingUp(down) + shareAddingUp(across) > 1);
  const isSum = (side: Side): boolean =>
    isOurs || label === "ALL" ? addsUp(side, side.count - 1) : mostlyAddsUp(side);
  return (isOurs || areLast) && !(areLast && isSum(down) && isSum(across));
}

/** Whether a side's totals come before its counts, as they do in many a worked solution. */
export function startsWithTotal(side: Side): boolean {
  const { labels, count } = side;
  if (!labels || count < 3 || labels.findLastIndex(isTotalLabel) !== 0) return false;
  return shareAddingUp({ ...side, countAt: (line, at) => side.countAt((line + 1) % count, at) }) >= 0.5;
}

/** Refuses a line such as "Recall" or "Entropy" that holds fractions, which would otherwise pass for a class. */
export function refuseMeasures(side: Side, other: Side): void {
  const fractionIn = (line: number): number =>
    Array.from({ length: side.length }, (_, at) => side.countAt(line, at)).findIndex((count) => count % 1 > 0);
  side.labels?.forEach((label, line) => {
    // A matrix of shares may have a class of that name, but then on both sides.
    if (
      line < 2 ||
      typeof label !== "string" ||
      !MEASURE.test(label) ||
      /\d ?%$/.test(label) ||
      other.labels?.includes(label)
    )
      return;
    const at = fractionIn(line);
    if (at >= 0 && !(side.countAt(0, at) % 1 > 0))
      throw new Refusal(
        `The ${side.kind} ${quote(label)} holds a measure in ${side.placeOf(line, at)}, not a count: select the counts and their labels without it.`,
      );
  });
}

/** A line called "Sum" whose counts are stale: it ends a matrix without being one of its classes, or half adds up. */
function isStaleSum(side: Side, { labels: others }: Side): boolean {
  const labels = side.labels!;
  if (side.count < 3 || !SUM.test(String(labels.at(-1)))) return false;
  const keys = new Set(others?.map((label) => labelKey(label ?? "")));
  const isShared = labels.map((label) => keys.has(labelKey(label ?? "")));
  return !isShared.pop() && (isShared.every(Boolean) || shareAddingUp(side) >= 0.5);
}

/** How many lines of a side are left without its totals. A total that does not add up is refused. */
export function countWithoutTotal(side: Side, other: Side): number {
  const { labels, count, kind } = side;
  if (!labels) return count;
  const named = labels.findIndex((label, at) => at > 0 && isTotalLabel(label));
  const line = named < 0 ? count - 1 : named;
  if (named < 0) {
    const last = labels[line];
    const isTotal =
      last === null
        ? count > 2 && addsUp(side, line)
        : PERHAPS_TOTAL.test(String(last)) && (mostlyAddsUp(side) || isStaleSum(side, other));
    if (!isTotal) return count;
  }
  const wrong = mismatches(side, line);
  if (line < count - 1)
    throw new Refusal(
      `The ${kind} ${quote(labels[line + 1] ?? "")} comes after the ${kind} ${quote(labels[line]!)}: select the table only as far as its totals.`,
    );
  if (wrong.length === 0) return line;
  const [at] = wrong;
  const expected = Number(sumBefore(side, line, at).toPrecision(12));
  throw new Refusal(
    `The total ${side.countAt(line, at)} in ${side.placeOf(line, at)} should be ${expected}: correct the counts, or leave the totals out.`,
  );
}
