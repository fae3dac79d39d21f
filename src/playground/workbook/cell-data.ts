import { ERROR_TYPE_SET, type ErrorType } from "@univerjs/preset-sheets-core";
import { CellValueType, type ICellData, type IRange, type Nullable } from "@univerjs/presets";
import type { Box } from "../../cells/address";
import { type Cell, errorCell, type Grid } from "../../cells/cell";
import { type Entry, storable } from "../../workbook/sheet-plan";

/** Text that would turn into a number, a formula or the like if its cell were edited without a leading apostrophe. */
const RETYPED = /^\P{L}|^(true|false)$/iu;

export function isErrorCode(text: unknown): boolean {
  return ERROR_TYPE_SET.has(text as ErrorType);
}

/** An entry as Univer stores it. Given no type, Univer would guess one. */
export function cellDataOf(given: Entry | undefined): ICellData | undefined {
  const entry = storable(given);
  if (entry === null) return undefined;
  if (typeof entry === "object") return { f: entry.formula };
  if (typeof entry === "number") return { v: entry, t: CellValueType.NUMBER };
  if (typeof entry === "boolean") return { v: Number(entry), t: CellValueType.BOOLEAN };
  return { v: entry, t: RETYPED.test(entry) ? CellValueType.FORCE_STRING : CellValueType.STRING };
}

export function errorDataOf(code: string): ICellData {
  return { v: code, t: CellValueType.STRING };
}

export function cellOf(data: Nullable<ICellData>): Cell {
  if (!data) return null;
  const value = data.p?.body?.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n") ?? data.v;
  if (value == null || value === "") return null;
  if (data.t === CellValueType.BOOLEAN) return value === "TRUE" || Boolean(Number(value));
  if (data.t === CellValueType.NUMBER) return Number(value);
  if (data.t === CellValueType.FORCE_STRING) return String(value);
  if (isErrorCode(value)) return errorCell(String(value));
  return data.t === CellValueType.STRING ? String(value) : (value as Cell);
}

export function gridOf(rowCount: number, columnCount: number, cellAt: (row: number, column: number) => Cell): Grid {
  return Array.from({ length: rowCount }, (_, row) => {
    const cells = new Array<Cell>(columnCount);
    for (let column = 0; column < columnCount; column++) cells[column] = cellAt(row, column);
    return cells;
  });
}

export function rangeOf({ row, column, rowCount, columnCount }: Box): IRange {
  return { startRow: row, startColumn: column, endRow: row + rowCount - 1, endColumn: column + columnCount - 1 };
}

export function boxOfRange({ startRow, startColumn, endRow, endColumn }: IRange): Box {
  return {
    row: startRow,
    column: startColumn,
    rowCount: endRow - startRow + 1,
    columnCount: endColumn - startColumn + 1,
  };
}
