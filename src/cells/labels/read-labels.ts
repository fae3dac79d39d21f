import { eachBlock } from "../../core/blocks";
import { Refusal } from "../../core/refusal";
import { finish, type Work } from "../../core/work";
import type { Value } from "../cell";
import { type Input, type Line, lineOf, placeIn, requireSameLength, valueIn } from "../input";
import { MOST_CLASSES } from "../limits";
import { quote, quoteSome } from "../wording";
import { countHeaderRows, recursBelow } from "./header";
import { isSureHeader } from "./header-words";
import { firstRepeat, isBlankLabel, keyAmong, type KeyOf } from "./label";
import { inDefaultOrder } from "./order";
import { readSpellings, skipRow, type Spellings, tooManyLabels } from "./spellings";

export interface LabelOptions {
  /** Sets the order, and adds classes that do not occur. */
  readonly classes?: Input;
  /** The number of title and header rows, where the caller knows it. Otherwise the header rule decides. */
  readonly start?: number;
  /** A top row that could be a header or a rare class is a class, as it is beside a score. */
  readonly expectsCase?: boolean;
  /** Other lines of the same rows, such as weights or scores, whose top cells help to tell a header. */
  readonly beside?: readonly Line[];
  /** The lines are equals, as raters are: a blank in the first skips nothing, and they need share no label. */
  readonly peers?: boolean;
  /** "?" is a blank too, as it is in a feature. */
  readonly missing?: boolean;
  /** The most classes allowed, if not `MOST_CLASSES`. */
  readonly most?: number;
}

/** Label columns that share one list of classes. The first is the actual one. */
export interface Labels {
  readonly classes: Value[];
  /** Per line, each row's class. It is -1 for a blank, and in every line for a header row or a blank actual label. */
  readonly codes: Int32Array[];
  /** The number of title and header rows. */
  readonly start: number;
}

export function readListedClasses(input: Input): Value[] {
  const line = lineOf(input);
  const cells = Array.from({ length: line.length }, (_, at) => valueIn(line, at));
  const listed = cells.filter((cell): cell is Value => !isBlankLabel(cell));
  const twice = firstRepeat(cells, keyAmong(listed));
  if (twice >= 0)
    throw new Refusal(`${quote(cells[twice]!)} in ${placeIn(line, twice)} is listed twice: list each class once.`);
  return listed;
}

function skipRowsWithoutTruth([actual, ...others]: readonly Spellings[]): void {
  if (!actual.labels.includes(null)) return;
  const isBlank = Uint8Array.from(actual.labels, (label) => Number(label === null));
  const { codes } = actual;
  for (const other of others)
    for (let at = 0; at < codes.length; at++) if (codes[at] >= 0 && isBlank[codes[at]]) skipRow(other, at);
}

/** A header level with another range's first case means that the ranges are a row apart. */
function refuseLoneHeader(columns: readonly Spellings[], isListed: (label: Value) => boolean): void {
  if (columns.every(({ labels, codes }) => isSureHeader(labels[codes[0]] ?? ""))) return;
  for (const { line, labels, codes } of columns) {
    const label = labels[codes[0]];
    if (typeof label !== "string" || !isSureHeader(label) || isListed(label)) continue;
    if (columns.some((other) => recursBelow(other.line, other.line === line ? 0 : -1, label))) continue;
    throw new Refusal(
      `${quote(label)} in ${placeIn(line, 0)} is a header, but it is level with a case: start all ranges at the same row, or list the classes.`,
    );
  }
}

/** The labels that occur in the rows in use, by key, each as first seen. */
function labelsInUse(column: Spellings, keyOf: KeyOf): Map<string, Value> {
  const used = new Map<string, Value>();
  column.labels.forEach((label, code) => {
    if (label !== null && column.counts[code] > 0 && !used.has(keyOf(label))) used.set(keyOf(label), label);
  });
  return used;
}

/** Refuses two sets of labels with nothing in common, which are two vocabularies for the same classes. */
export function noSharedLabel(names: readonly string[], sets: readonly Value[][], wayOut: string): Refusal {
  const [first, second] = sets.map((labels) => quoteSome(inDefaultOrder(labels)));
  return new Refusal(`${names[0]} (${first}) and ${names[1]} (${second}) share no label: ${wayOut}.`);
}

function requireSharedLabel(lines: readonly Line[], used: readonly Map<string, Value>[], listed: Set<string>): void {
  const keys = used.map((labels) => [...labels.keys()]);
  for (let index = 1; index < used.length; index++) {
    if (keys[index].length === 0 || keys[index].some((key) => used[0].has(key))) continue;
    if ([...keys[0], ...keys[index]].every((key) => listed.has(key))) continue;
    throw noSharedLabel(
      [lines[0].input.name, lines[index].input.name],
      [[...used[0].values()], [...used[index].values()]],
      "spell the classes the same way in both, or list them all as classes in CONFUSION_MATRIX",
    );
  }
}

function recode(codes: Int32Array, classes: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) if (codes[at] >= 0) codes[at] = classes[codes[at]];
}

/** Turns a column's spelling codes into class codes, in place. */
function toClassCodes({ codes, labels }: Spellings, classOf: (label: Value) => number): Int32Array {
  const classes = Int32Array.from(labels, (label) => (label === null ? -1 : classOf(label)));
  eachBlock(codes.length, (start, end) => recode(codes, classes, start, end));
  return codes;
}

/** Reads label columns by the label rules, with a pause after each. */
export function* readingLabels(lines: readonly Line[], options: LabelOptions = {}): Work<Labels> {
  const { beside = [], expectsCase, peers = false, most = MOST_CLASSES } = options;
  requireSameLength([...lines, ...beside]);
  const listed = options.classes ? readListedClasses(options.classes) : [];
  const keyOf = keyAmong(listed);
  const listedKeys = new Set(listed.map(keyOf));
  const columns: Spellings[] = [];
  for (const line of lines) {
    const column = readSpellings(line, most);
    const labels = options.missing ? column.labels.map((label) => (label === "?" ? null : label)) : column.labels;
    columns.push({ ...column, labels });
    yield columns.length / lines.length;
  }

  const start = options.start ?? countHeaderRows(columns, { keyOf, listed: listedKeys, beside, expectsCase });
  for (const column of columns) for (let at = 0; at < start; at++) skipRow(column, at);
  if (!peers) skipRowsWithoutTruth(columns);
  if (start === 0 && options.start === undefined) refuseLoneHeader(columns, (label) => listedKeys.has(keyOf(label)));
  const used = columns.map((column) => labelsInUse(column, keyOf));
  if (!peers && used[0].size === 0)
    throw new Refusal(`${lines[0].input.name} holds no labels: select the cells that hold the classes.`);
  if (!peers) requireSharedLabel(lines, used, listedKeys);

  const unlisted = new Map<string, Value>();
  used.forEach((labels, index) => {
    for (const [key, label] of labels) if (!listedKeys.has(key) && !unlisted.has(key)) unlisted.set(key, label);
    if (listed.length + unlisted.size > most) throw tooManyLabels(lines[index], most);
  });
  const classes = [...listed, ...inDefaultOrder([...unlisted.values()])];
  const indexes = new Map(classes.map((label, index) => [keyOf(label), index]));
  const codes = columns.map((column) => toClassCodes(column, (label) => indexes.get(keyOf(label)) ?? -1));
  return { classes, codes, start };
}

export function readLabels(lines: readonly Line[], options?: LabelOptions): Labels {
  return finish(readingLabels(lines, options));
}

/** How many rows each class has. */
export function countClassCodes(codes: Int32Array, classCount: number): Float64Array {
  const counts = new Float64Array(classCount);
  for (let at = 0; at < codes.length; at++) if (codes[at] >= 0) counts[codes[at]]++;
  return counts;
}
