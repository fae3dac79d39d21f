import { Refusal } from "../../core/refusal";
import { textOf, toSheetDigits, type Value } from "../cell";
import { quote, quoteSome } from "../wording";

/** How a missing prediction is shown, here and in a PivotTable. */
export const BLANK_LABEL = "(blank)";

/** Labels with the same key are one class. Text must be tidy. */
export type KeyOf = (label: Value) => string;

/** The key that keeps case. A number keeps the 15 digits that Excel compares, so text equals it in its plain spelling. */
export function exactKey(label: Value): string {
  if (typeof label === "number") return String(Number.isInteger(label) ? label : toSheetDigits(label));
  return typeof label === "boolean" || /^(?:true|false)$/i.test(label) ? String(label).toLowerCase() : label;
}

export function labelKey(label: Value): string {
  return typeof label === "string" ? label.toLowerCase() : exactKey(label);
}

/** Case tells classes apart only among a list that holds two labels which differ by nothing else. */
export function keyAmong(listed: readonly Value[]): KeyOf {
  return new Set(listed.map(labelKey)).size < new Set(listed.map(exactKey)).size ? exactKey : labelKey;
}

/** The position of the first label that equals an earlier one, or -1. Blanks repeat nothing. */
export function firstRepeat(labels: readonly (Value | null)[], keyOf: KeyOf): number {
  const seen = new Set<string>();
  return labels.findIndex((label) => label !== null && seen.size === seen.add(keyOf(label)).size);
}

/** The number that a label is, or spells plainly; otherwise NaN. */
export function labelNumber(label: Value): number {
  if (typeof label !== "string") return typeof label === "number" ? label : NaN;
  const number = Number(label);
  return Number.isFinite(number) && String(number) === label ? number : NaN;
}

/** Finds labels among classes; -1 where one is absent. */
export function classFinder(classes: readonly Value[]): (label: Value) => number {
  const keyOf = keyAmong(classes);
  const indexes = new Map(classes.map((label, index) => [keyOf(label), index]));
  return (label) => indexes.get(keyOf(label)) ?? -1;
}

/** The index of the class that the argument `what` names. */
export function findClass(classes: readonly Value[], label: Value, what = "class"): number {
  const index = classFinder(classes)(label);
  if (index < 0)
    throw new Refusal(`${what} is ${quote(label)}, which is not among the classes: use ${quoteSome(classes, 12)}.`);
  return index;
}

export function isBlankLabel(label: Value | null): boolean {
  return label === null || (typeof label === "string" && label.length === 7 && label.toLowerCase() === BLANK_LABEL);
}

/** The words of a label or a header, in lower case: "y_pred" and "TrueClass" have two each. */
export function wordsOf(label: Value): string[] {
  return textOf(label)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean);
}
