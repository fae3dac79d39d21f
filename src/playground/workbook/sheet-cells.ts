import { FormulaDataModel, type FWorksheet } from "@univerjs/preset-sheets-core";
import type { ICellData, IRange, Nullable } from "@univerjs/presets";
import type { Box } from "../../cells/address";
import type { Cell, Grid } from "../../cells/cell";
import { looping } from "../../core/blocks";
import type { Work } from "../../core/work";
import type { Spreadsheet } from "../spreadsheet";
import { cellOf, gridOf } from "./cell-data";

type Matrix<Item> = Record<number, Record<number, Item> | undefined>;

/** A sheet's cells as they stand, with those that formulas have spilled, which Univer keeps apart. */
export class SheetCells {
  readonly typed: Matrix<Nullable<ICellData>>;
  readonly spilled: Matrix<Nullable<ICellData>>;
  /** By the cell of the formula. */
  readonly spills: Matrix<IRange>;
  readonly rowCount: number;

  constructor({ injector }: Spreadsheet, sheet: FWorksheet) {
    const formulas = injector.get(FormulaDataModel);
    const [book, id] = [sheet.getSheet().getUnitId(), sheet.getSheetId()];
    this.typed = sheet.getSheet().getCellMatrix().getMatrix();
    this.spilled = formulas.getArrayFormulaCellData()[book]?.[id] ?? {};
    this.rowCount = sheet.getMaxRows();
    this.spills = formulas.getArrayFormulaRange()[book]?.[id] ?? {};
  }

  at(row: number, column: number): Cell {
    return cellOf(this.typed[row]?.[column]) ?? cellOf(this.spilled[row]?.[column]);
  }

  /** A formula fills its cell even where it shows nothing. */
  isFilled(row: number, column: number): boolean {
    const typed = this.typed[row]?.[column];
    return Boolean(typed?.f || typed?.si) || cellOf(typed) !== null || this.spilled[row]?.[column]?.v != null;
  }

  grid({ row, column, rowCount, columnCount }: Box): Grid {
    return gridOf(rowCount, columnCount, (down, across) => this.at(row + down, column + across));
  }

  forEachFilled(visit: (row: number, column: number) => void): Work<void> {
    return looping(this.rowCount, (row) => {
      for (const line of [this.typed[row], this.spilled[row]])
        for (const column in line) if (this.isFilled(row, +column)) visit(row, +column);
    });
  }

  *usedBox(): Work<Box | undefined> {
    let [top, left, bottom, right] = [Infinity, Infinity, -1, -1];
    yield* this.forEachFilled((row, column) => {
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
      left = Math.min(left, column);
      right = Math.max(right, column);
    });
    return bottom < 0
      ? undefined
      : { row: top, column: left, rowCount: bottom - top + 1, columnCount: right - left + 1 };
  }
}
