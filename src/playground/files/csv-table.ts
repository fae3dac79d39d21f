import { counted, formatCount } from "../../cells/wording";
import { looping } from "../../core/blocks";
import type { Work } from "../../core/work";
import { commonest, isEmptyLine } from "./csv-lines";

type Lines = readonly (readonly string[])[];

const MOST_REMARK_LINES = 20;

const TOTAL = /^\s*(grand )?(totals?|sum):?\s*$/i;

export const REMARKS_SHEET = "Notes";

/** How far a line's filled fields reach. */
function reachOf(fields: readonly string[]): number {
  return fields.findLastIndex((field) => field.trim() !== "") + 1;
}

/**
 * Parts a file's table from the title above it and the footnotes below, and drops its empty lines, so that a click in
 * the table or a whole column takes what it would in a clean file.
 */
export function* findTable(lines: Lines): Work<{ rows: Lines; remarks: Lines; notes: string[] }> {
  const filled: number[] = [];
  yield* looping(lines.length, (at) => isEmptyLine(lines[at]) || filled.push(at));
  const width = commonest(filled.slice(0, 200).map((at) => reachOf(lines[at]))).value;
  const fieldCount = commonest(filled.slice(0, 200).map((at) => lines[at].length)).value;
  const isShort = (at: number): boolean => {
    const [first] = lines[at];
    if (first.trim() === "" || reachOf(lines[at]) >= width) return false;
    // A label whose other cells are blank is still a row of the table.
    return !filled.some((other) => other !== at && lines[other][0] === first);
  };
  const isTitle = (at: number): boolean => isShort(at) && reachOf(lines[at]) * 2 <= width;
  const endsBlock = (at: number): boolean => isEmptyLine(lines[at + 1] ?? []);

  const top = filled.slice(0, Math.min(MOST_REMARK_LINES, filled.length - 2));
  let first = 0;
  // A title may have delimiters in it, but then an empty line follows it.
  const blockEnd = top.findIndex(endsBlock);
  const isTitleBlock = top.slice(0, blockEnd + 1).every((at) => reachOf(lines[at]) !== width && lines[at][0] !== "");
  if (isTitleBlock && reachOf(lines[filled[blockEnd + 1]] ?? []) >= width) first = blockEnd + 1;
  while (first < top.length && isTitle(top[first])) first++;

  let end = filled.length;
  for (let at = end - 1; at > Math.max(first + 1, filled.length - MOST_REMARK_LINES) && isShort(filled[at]); at--)
    if (endsBlock(filled[at - 1])) end = at;

  // A line of sums leaves the label columns blank. That of a matrix does not, and the matrix reader checks it.
  const last = lines[filled[end - 1]] ?? [];
  const hasGap = reachOf(last) < width || last.slice(0, width).some((field) => field.trim() === "");
  if (end - first > 2 && hasGap && TOTAL.test(last[0])) end--;

  const table = filled.slice(first, end);
  const remarks = [...filled.slice(0, first), ...filled.slice(end)];
  const emptyCount = table.length > 0 ? table[table.length - 1] - table[0] + 1 - table.length : 0;
  const tooLong = table.find((at) => reachOf(lines[at]) > Math.min(fieldCount, lines[table[0]].length));
  const notes = [
    remarks.length > 0 &&
      `Moved ${counted(remarks.length, "line")} from around the table to the sheet ${REMARKS_SHEET}.`,
    emptyCount > 0 && `Left out ${counted(emptyCount, "empty line")}.`,
    tooLong !== undefined &&
      `Row ${formatCount(table.indexOf(tooLong) + 1)} has more cells than the table has columns: check that its cells are under the right headings.`,
  ];
  return {
    rows: table.map((at) => lines[at]),
    remarks: remarks.map((at) => lines[at]),
    notes: notes.filter((note) => note !== false),
  };
}
