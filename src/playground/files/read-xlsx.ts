import type { ICellData, IStyleData } from "@univerjs/presets";
import { dateToSerial } from "hucre";
import type { CellValue, Sheet, Workbook } from "hucre/xlsx";
import { type Box, parseBox } from "../../cells/address";
import { looping } from "../../core/blocks";
import { Refusal } from "../../core/refusal";
import type { Work } from "../../core/work";
import type { BookDraft } from "../workbook/book-draft";
import { cellDataOf, errorDataOf } from "../workbook/cell-data";
import type { CellRows, SheetDraft } from "../workbook/sheet-draft";
import { typedFormula } from "./xlsx-formulas";
import { decorationsFromXlsx, layoutFromXlsx, partsLeftOut } from "./xlsx-layout";
import { styleFromXlsx } from "./xlsx-styles";
import { withoutTableReferences } from "./xlsx-tables";

function dataOf(value: CellValue): ICellData | undefined {
  return cellDataOf(value instanceof Date ? dateToSerial(value) : value);
}

function* cellsOf({ rows, cells = new Map() }: Sheet, { sheets, themeColors }: Workbook): Work<CellRows> {
  const matrix: CellRows = [];
  yield* looping(rows.length, (row) =>
    rows[row].forEach((value, column) => {
      const data = dataOf(value);
      if (data) (matrix[row] ??= {})[column] = data;
    }),
  );
  const styles = new Map<string, IStyleData>();
  const spills: Box[] = [];
  const details = cells.entries();
  yield* looping(cells.size, () => {
    const [place, { type, value, formula, formulaType, formulaRef, formulaSharedIndex, style }] = details.next().value!;
    const [row, column] = place.split(",").map(Number);
    const data = ((matrix[row] ??= {})[column] ??= {});
    if (type === "error") Object.assign(data, errorDataOf(String(value)));
    if (formula) data.f = typedFormula(withoutTableReferences(formula, sheets, row));
    if (formulaType === "shared") data.si = `shared${formulaSharedIndex}`;
    if (formulaType === "array" && formulaRef) spills.push(parseBox(formulaRef));
    if (!style) return;
    const key = JSON.stringify(style);
    if (!styles.has(key)) styles.set(key, styleFromXlsx(style, themeColors));
    data.s = styles.get(key);
  });
  // The file also holds what each formula spilled, which would now be in its way.
  for (const { row, column, rowCount, columnCount } of spills)
    for (let down = row; down < row + rowCount; down++)
      for (const across in matrix[down]) {
        const { f, s } = matrix[down][across];
        if (!f && +across >= column && +across < column + columnCount) matrix[down][across] = { s };
      }
  return matrix;
}

/** The first table on a sheet: from the first row of several cells, past any title, down to its columns' last value. */
function firstTable({ rows }: Sheet): Box {
  const isFilled = (value: CellValue | undefined): boolean => value != null && value !== "";
  const pairIn = (values: CellValue[]): number =>
    values.findIndex((it, at) => isFilled(it) && isFilled(values[at + 1]));
  const row = rows.findIndex((values) => pairIn(values) >= 0);
  if (row < 0) return { row: 0, column: 0, rowCount: 1, columnCount: 1 };
  const hasHead = (column: number): boolean => isFilled(rows[row][column]) || isFilled(rows[row + 1]?.[column]);
  let [left, right] = [pairIn(rows[row]), pairIn(rows[row])];
  while (hasHead(left - 1)) left--;
  while (hasHead(right)) right++;
  const last = rows.findLastIndex((values) => values.slice(left, right).filter(isFilled).length > 1);
  return { row, column: left, rowCount: last - row + 1, columnCount: right - left };
}

export function* readWorkbook(book: Workbook): Work<BookDraft> {
  const { sheets, namedRanges = [], activeSheet = 0 } = book;
  const isShown = (sheet?: Sheet): boolean => sheet !== undefined && !sheet.hidden && !sheet.veryHidden;
  const shown = isShown(sheets[activeSheet]) ? activeSheet : sheets.findIndex(isShown);
  if (shown < 0) throw new Refusal("It has no worksheet to show.");
  const drafts: SheetDraft[] = [];
  for (const sheet of sheets) {
    const rows = yield* cellsOf(sheet, book);
    drafts.push({ data: { name: sheet.name, ...layoutFromXlsx(sheet) }, rows, ...decorationsFromXlsx(sheet) });
  }
  const names = namedRanges
    .filter(({ name }) => !name.startsWith("_xl"))
    .map(({ name, range, scope }) => ({
      name,
      formula: typedFormula(withoutTableReferences(range, sheets)),
      sheet: scope === undefined ? undefined : sheets.findIndex((sheet) => sheet.name === scope),
    }));
  return { sheets: drafts, names, shown, selected: firstTable(sheets[shown]), notes: partsLeftOut(book) };
}
