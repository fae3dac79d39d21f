import { Refusal } from "../../core/refusal";
import { numberOf, type Value } from "../cell";
import { cellIn, type Line, placeIn, valueIn } from "../input";
import { isMissing } from "../numbers";
import { quote } from "../wording";
import { headerWordsOf, isSureHeader } from "./header-words";
import { type KeyOf, labelKey, wordsOf } from "./label";
import type { Spellings } from "./spellings";

/** A header and its titles lie within this many rows from the first filled one. */
export const MOST_TOP_ROWS = 20;
/** Below fewer rows than this, a label that occurs once is no surprise. */
const FEW_ROWS = 8;

/** A filled row near the top, whose labels occur nowhere below it. */
interface TopRow {
  readonly at: number;
  readonly labels: readonly Value[];
  /** Its labels, and its cells in the lines beside them. */
  readonly cells: readonly Value[];
}

/** A class below the top rows, and how many cells hold it. */
type Below = Map<string, { label: Value; cells: number }>;

export function isWord(value: Value | null): value is string {
  return typeof value === "string" && Number.isNaN(numberOf(value)) && !/^(?:true|false)$/i.test(value);
}

function countClasses(columns: readonly Spellings[], keyOf: KeyOf): Below {
  const classes: Below = new Map();
  for (const column of columns) {
    column.labels.forEach((label, code) => {
      if (label === null) return;
      const key = keyOf(label);
      classes.set(key, { label, cells: column.counts[code] + (classes.get(key)?.cells ?? 0) });
    });
  }
  return classes;
}

function labelsAt(columns: readonly Spellings[], at: number): Value[] {
  return columns.map(({ labels, codes }) => labels[codes[at]]).filter((label) => label !== null);
}

export function recursBelow(line: Line, row: number, text: string): boolean {
  const key = labelKey(text);
  const seen = new Set<unknown>();
  for (let at = row + 1; at < line.length; at++) {
    const cell = cellIn(line.input.cells, line.column, at);
    if (typeof cell !== "string" || seen.has(cell)) continue;
    if (labelKey(valueIn(line, at) ?? "") === key) return true;
    seen.add(cell);
  }
  return false;
}

/** Takes the top rows out of `below`, for as long as nothing in them occurs further down. */
function takeTopRows(columns: readonly Spellings[], beside: readonly Line[], keyOf: KeyOf, below: Below): TopRow[] {
  const rows: TopRow[] = [];
  for (let at = 0; at < columns[0].codes.length && rows.length < MOST_TOP_ROWS; at++) {
    const labels = labelsAt(columns, at);
    if (labels.length === 0) continue;
    const keys = labels.map(keyOf);
    const recurs = (key: string): boolean => below.get(key)!.cells > keys.filter((other) => other === key).length;
    // A title may hold a number or a date, so it is enough that the row's words occur nowhere below.
    const words = keys.filter((_, index) => isWord(labels[index]));
    const others = beside.map((line) => valueIn(line, at));
    const isLone = labels.length === 1 && others.every(isMissing);
    if (words.length === 0 ? !isLone || recurs(keys[0]) : words.some(recurs)) break;
    // A value of the line beside marks a case, though "Windy" may also head "windy" and "calm".
    const isValue = (cell: Value | null, index: number): boolean =>
      isWord(cell) && !isMissing(cell) && recursBelow(beside[index], at, cell);
    if (!labels.some(isSureHeader) && !standsOverNumbers(columns[0].line, at) && others.some(isValue)) break;
    for (const key of keys) if (--below.get(key)!.cells === 0) below.delete(key);
    rows.push({ at, labels, cells: [...labels, ...others.filter((cell): cell is Value => !isMissing(cell))] });
  }
  return rows;
}

function holdsHeaderWord(row: TopRow, later: readonly Value[]): boolean {
  // A number marks a case, unless it names a model or a year beside "Actual".
  if (row.cells.some((cell) => typeof cell === "number") && !row.labels.some(isSureHeader)) return false;
  const usual = row.cells.filter(isWord).flatMap(headerWordsOf);
  // "Class A" above "Class B" is one of the classes.
  return usual.some((word) => !later.some((label) => typeof label === "string" && wordsOf(label).includes(word)));
}

export function standsOverNumbers(line: Line, row: number): boolean {
  if (!isWord(valueIn(line, row)) || isMissing(valueIn(line, row))) return false;
  const next = Array.from({ length: Math.min(MOST_TOP_ROWS, line.length - row - 1) }, (_, at) =>
    valueIn(line, row + 1 + at),
  );
  const filled = next.filter((cell) => !isMissing(cell));
  return filled.length > 0 && filled.filter(isWord).length <= 0.1 * filled.length;
}

/** Whether some class below `row` occurs in one row only, and how many filled rows there are. */
function surveyRows(columns: readonly Spellings[], row: number, keyOf: KeyOf): { hasRare: boolean; rowCount: number } {
  const keys = columns.map(({ labels }) => labels.map((label) => (label === null ? null : keyOf(label))));
  const onlyRow = new Map<string, number>();
  let rowCount = 0;
  for (let at = row + 1; at < columns[0].codes.length; at++) {
    let isFilled = false;
    columns.forEach(({ codes }, index) => {
      const key = keys[index][codes[at]];
      if (key === null) return;
      isFilled = true;
      onlyRow.set(key, (onlyRow.get(key) ?? at) === at ? at : -1);
    });
    if (isFilled) rowCount++;
  }
  return { hasRare: [...onlyRow.values()].some((at) => at >= 0), rowCount };
}

export interface HeaderClues {
  readonly keyOf: KeyOf;
  /** The keys of the classes that the user listed. */
  readonly listed: ReadonlySet<string>;
  /** Lines that hold something other than labels for the same rows, such as weights or scores. */
  readonly beside: readonly Line[];
  readonly expectsCase?: boolean;
}

/** How many rows at the top of label columns are a header and its titles. Refuses where that cannot be told. */
export function countHeaderRows(columns: readonly Spellings[], clues: HeaderClues): number {
  const { keyOf, listed, beside, expectsCase } = clues;
  const below = countClasses(columns, keyOf);
  const unique = takeTopRows(columns, beside, keyOf, below);
  const firstListed = unique.findIndex(({ labels }) => labels.some((label) => listed.has(keyOf(label))));
  const top = firstListed < 0 ? unique : unique.slice(0, firstListed);
  if (top.length === 0) return 0;

  const classes = [...below.values()];
  const labelsAfter = (index: number): Value[] => [
    ...unique.slice(index + 1).flatMap(({ labels }) => labels),
    ...classes.map(({ label }) => label),
  ];
  const isAllText = (row: TopRow): boolean => row.cells.every(isWord);
  const isOverNumbers = (row: TopRow): boolean =>
    isAllText(row) && beside.some((line) => standsOverNumbers(line, row.at));
  const isHeader = (row: TopRow, index: number): boolean => {
    const isTitle = index + 1 < top.length && (row.labels.length < columns.length || top[index + 1].at > row.at + 1);
    return (
      !isTitle && labelsAfter(index).length > 0 && (isOverNumbers(row) || holdsHeaderWord(row, labelsAfter(index)))
    );
  };
  const header = top.findLast(isHeader);
  if (header) return header.at + 1;

  // Only a sure header makes a title of a lone number or date.
  const firstWordless = top.findIndex(({ labels }) => !labels.some(isWord));
  const last = (firstWordless < 0 ? top : top.slice(0, firstWordless)).findLast(isAllText);
  const rest = last && labelsAfter(top.indexOf(last));
  if (!last || !rest?.length) return 0;
  const isLowest = last === unique.at(-1);
  if (!rest.some(isWord) || (listed.size > 0 && rest.every((label) => listed.has(keyOf(label))))) return last.at + 1;
  if (isLowest && new Set(last.cells.map(keyOf)).size > 1 && classes.every(({ cells }) => cells > 1))
    return last.at + 1;

  const { hasRare, rowCount } = surveyRows(columns, last.at, keyOf);
  if (hasRare || rowCount < FEW_ROWS) return 0;
  if (listed.size > 0) return last.at + 1;
  if (expectsCase) return 0;
  const line = columns.find(({ labels, codes }) => labels[codes[last.at]] !== null)!.line;
  throw new Refusal(
    `${quote(last.labels[0])} in ${placeIn(line, last.at)} occurs nowhere below, so it may be a header or a rare class: start the range below it if it is a header, or else list the classes or put a header such as "class" above it.`,
  );
}
