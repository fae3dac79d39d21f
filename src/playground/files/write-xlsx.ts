import type { FWorkbook, FWorksheet } from "@univerjs/preset-sheets-core";
import type { IStyleData } from "@univerjs/presets";
import type { Cell, CellStyle, CellValue, WriteOptions, WriteSheet } from "hucre/xlsx";
import { boxAddress, cellAddress } from "../../cells/address";
import { errorOf, type Value } from "../../cells/cell";
import { listing, looping } from "../../core/blocks";
import type { Work } from "../../core/work";
import { calculated } from "../formulas/calculation";
import type { Spreadsheet } from "../spreadsheet";
import { boxOfRange, isErrorCode } from "../workbook/cell-data";
import { decorationsOf } from "../workbook/decorations";
import { unlessEdited } from "../workbook/events";
import { SheetCells } from "../workbook/sheet-cells";
import { storedFormula } from "./xlsx-formulas";
import { decorationsToXlsx, layoutToXlsx } from "./xlsx-layout";
import { styleToXlsx } from "./xlsx-styles";

/** A reader would take _x0041_ for "A", unless its first underscore is itself written in that way. */
const LIKE_AN_ESCAPE = /_(?=x[\da-f]{4}_)/gi;

function formulaCell(typed: string, result: CellValue, place: string): Partial<Cell> {
  const cell = { formula: storedFormula(typed), formulaResult: result };
  // Unless it is marked as dynamic, Excel would cut each range in it down to one cell, with an @.
  const takesArrays = place.includes(":") || /[:#{]/.test(typed);
  return takesArrays ? { ...cell, formulaType: "array", formulaRef: place, formulaDynamic: true } : cell;
}

function* sheetOf(spreadsheet: Spreadsheet, sheet: FWorksheet): Work<WriteSheet> {
  const source = new SheetCells(spreadsheet, sheet);
  const model = sheet.getSheet();
  const rows: CellValue[][] = [];
  const cells = new Map<string, Partial<Cell>>();
  const add = (row: number, column: number, details: Partial<Cell>): void =>
    void cells.set(`${row},${column}`, { ...cells.get(`${row},${column}`), ...details });

  yield* source.forEachFilled((row, column) => {
    const cell = source.at(row, column);
    const value = errorOf(cell) ?? (cell as Value | null);
    (rows[row] ??= [])[column] = typeof value === "string" ? value.replace(LIKE_AN_ESCAPE, "_x005F_") : value;
    const typed = source.typed[row]?.[column];
    if (typed?.f || typed?.si) {
      const spill = value !== "#SPILL!" && source.spills[row]?.[column];
      const place = spill ? boxAddress(boxOfRange(spill)) : cellAddress(row, column);
      add(row, column, formulaCell(typed.f || sheet.getRange(row, column).getFormula(), value ?? "", place));
    } else if (isErrorCode(cell)) {
      // The writer takes plain text such as "#N/A" for the error.
      add(row, column, { richText: [{ text: cell as string }] });
    }
  });

  const styles = new Map<string | IStyleData, CellStyle>();
  yield* looping(source.rowCount, (row) => {
    for (const column in source.typed[row]) {
      const style = source.typed[row][+column]?.s;
      if (!style) continue;
      if (!styles.has(style)) styles.set(style, styleToXlsx(model.getCellStyle(row, +column) ?? {}));
      add(row, +column, { style: styles.get(style) });
    }
  });
  return {
    name: sheet.getSheetName(),
    rows: yield* listing(rows.length, (row) => rows[row] ?? []),
    cells,
    ...layoutToXlsx(model.getConfig()),
    ...decorationsToXlsx(decorationsOf(spreadsheet, sheet)),
  };
}

function* bookOf(spreadsheet: Spreadsheet, book: FWorkbook): Work<WriteOptions> {
  const sheets = [];
  for (const sheet of book.getSheets()) sheets.push(yield* sheetOf(spreadsheet, sheet));
  return {
    sheets,
    activeSheet: book.getActiveSheet().getIndex(),
    namedRanges: book.getDefinedNames().map((name) => ({
      name: name.getName(),
      range: storedFormula(name.getFormulaOrRefString()),
      scope: book.getSheetBySheetId(name.getLocalSheetId() ?? "")?.getSheetName(),
    })),
  };
}

/** The open workbook at one moment, with its formulas and their results. An edit meanwhile starts it again. */
export async function bookToSave(spreadsheet: Spreadsheet): Promise<WriteOptions> {
  const book = spreadsheet.api.getActiveWorkbook()!;
  if (book.isCellEditing()) await book.endEditingAsync(true);
  for (;;) {
    await calculated(spreadsheet);
    const taken = await unlessEdited(spreadsheet, bookOf(spreadsheet, book));
    if (taken) return taken.value;
  }
}
