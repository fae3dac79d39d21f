import type { ICellData } from "@univerjs/presets";
import { cellAddress } from "../../cells/address";
import { quote } from "../../cells/wording";
import { listing } from "../../core/blocks";
import { Refusal } from "../../core/refusal";
import type { Work } from "../../core/work";
import { freeSheetName } from "../../workbook/sheet-name";
import type { BookDraft } from "../workbook/book-draft";
import { cellDataOf, errorDataOf, isErrorCode } from "../workbook/cell-data";
import type { CellRows, SheetDraft } from "../workbook/sheet-draft";
import { splitLines } from "./csv-lines";
import { type DecimalMark, decimalMarkOf, numberIn } from "./csv-numbers";
import { findTable, REMARKS_SHEET } from "./csv-table";

type Rows = readonly (readonly string[])[];

/** Digits and signs as East Asian keyboards type them. */
const FULL_WIDTH = /[％-９]/g;

const PERCENT = { n: { pattern: "0.0%" } };

function cellIn(field: string, mark: DecimalMark): ICellData | undefined {
  const text = field.trim();
  if (text === "") return undefined;
  const number = numberIn(
    text.replace(FULL_WIDTH, (sign) => sign.normalize("NFKC")),
    mark,
  );
  if (!Number.isNaN(number)) return text.endsWith("%") ? { ...cellDataOf(number), s: PERCENT } : cellDataOf(number);
  if (/^(true|false)$/i.test(text)) return cellDataOf(text.length === 4);
  return isErrorCode(text) ? errorDataOf(text) : cellDataOf(field);
}

/** Wide enough for the top rows, in pixels. */
function columnWidths(rows: Rows): Record<number, { w: number }> {
  const widths: Record<number, { w: number }> = {};
  for (const fields of rows.slice(0, 100))
    fields.forEach((field, column) => {
      widths[column] = { w: Math.max(widths[column]?.w ?? 72, Math.min(280, 16 + 8 * field.length)) };
    });
  return widths;
}

function* sheetOf(name: string, lines: Rows, read: (field: string) => ICellData | undefined): Work<SheetDraft> {
  const rows = yield* listing(lines.length, (row) => {
    const cells: CellRows[number] = {};
    lines[row].forEach((field, column) => {
      const cell = read(field);
      if (cell) cells[column] = cell;
    });
    return cells;
  });
  return { data: { name, columnData: columnWidths(lines) }, rows, colorScales: [], pictures: [] };
}

/** Only numbers, TRUE, FALSE and Excel's error codes are typed. All else stays the text that it is. */
export function* readCsv(text: string, title: string): Work<BookDraft> {
  const { lines, delimiter } = yield* splitLines(text);
  const { rows, remarks, notes } = yield* findTable(lines);
  if (rows.length === 0) throw new Refusal("It is empty.");
  const { mark, doubt } = yield* decimalMarkOf(rows, delimiter);
  if (doubt) {
    const field = rows[doubt.row][doubt.column].trim();
    notes.push(
      `${quote(field)} in ${cellAddress(doubt.row, doubt.column)} could have a decimal mark or a thousands separator, and was read as ${numberIn(field, mark)}. If that is wrong, save the file as xlsx or with commas between its cells.`,
    );
  } else if (mark === ",") notes.push("Read its numbers with decimal commas.");

  const table = yield* sheetOf(freeSheetName(title, [REMARKS_SHEET]), rows, (field) => cellIn(field, mark));
  const columnCount = rows.reduce((widest, fields) => Math.max(widest, fields.length), 0);
  return {
    sheets: remarks.length > 0 ? [table, yield* sheetOf(REMARKS_SHEET, remarks, cellDataOf)] : [table],
    shown: 0,
    selected: { row: 0, column: 0, rowCount: rows.length, columnCount },
    notes,
  };
}
