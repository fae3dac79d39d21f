import { HorizontalAlign, type ICellData, type IStyleData, type IWorksheetData } from "@univerjs/presets";
import type { Box } from "../../cells/address";
import { looping } from "../../core/blocks";
import type { Work } from "../../core/work";
import type { Frame, Picture, Placed, SheetPlan, Style } from "../../workbook/sheet-plan";
import { cellDataOf } from "./cell-data";
import { sizeAround } from "./sheet-size";

/** A sheet's cells by row, with gaps, and then by column. */
export type CellRows = Record<number, ICellData>[];

/** A sheet before Univer has it: from a file, or from the pane's plan. */
export interface SheetDraft {
  readonly data: Partial<IWorksheetData> & { name: string };
  readonly rows: CellRows;
  readonly colorScales: readonly Scale[];
  readonly pictures: readonly (Omit<Picture, "png"> & { readonly url: string })[];
}

export interface Scale {
  readonly box: Box;
  readonly stops: readonly { readonly type: string; readonly value?: number; readonly color: string }[];
}

export const ALIGNMENTS = { left: HorizontalAlign.LEFT, center: HorizontalAlign.CENTER, right: HorizontalAlign.RIGHT };

export function* cellRowsOf(blocks: readonly Placed[]): Work<CellRows> {
  const rows: CellRows = [];
  for (const { row, column, entries } of blocks)
    yield* looping(entries.length, (down) =>
      entries[down].forEach((entry, across) => {
        const data = cellDataOf(entry);
        if (data) (rows[row + down] ??= {})[column + across] = data;
      }),
    );
  return rows;
}

/** A draft as Univer takes it, with room for its cells, its pictures and `charts`. */
export function* sheetDataOf(
  { data, rows, pictures }: SheetDraft,
  charts: readonly Frame[] = [],
): Work<Partial<IWorksheetData>> {
  const cellData: IWorksheetData["cellData"] = {};
  let [lastRow, lastColumn] = [rows.length - 1, 0];
  yield* looping(rows.length, (row) => {
    if (rows[row]) cellData[row] = rows[row];
    for (const column in rows[row]) lastColumn = Math.max(lastColumn, Number(column));
  });
  // No row is taken to be lower than 20 pixels, nor a column narrower than 40.
  for (const { row, column, width, height } of [...pictures, ...charts]) {
    lastRow = Math.max(lastRow, row + Math.ceil(height / 20));
    lastColumn = Math.max(lastColumn, column + Math.ceil(width / 40));
  }
  return { ...data, cellData, ...sizeAround(lastRow, lastColumn) };
}

function styleDataOf({ bold, italic, fontSize, color, fill, align, numberFormat }: Style): IStyleData {
  return {
    ...(bold !== undefined && { bl: Number(bold) }),
    ...(italic !== undefined && { it: Number(italic) }),
    ...(fontSize && { fs: fontSize }),
    ...(color && { cl: { rgb: color } }),
    ...(fill && { bg: { rgb: fill } }),
    ...(align && { ht: ALIGNMENTS[align] }),
    ...(numberFormat && { n: { pattern: numberFormat } }),
  };
}

export function linkedPicture({ png, ...frame }: Picture): SheetDraft["pictures"][number] {
  return { ...frame, url: `data:image/png;base64,${png}` };
}

/** All of a plan but its charts, which can be drawn only once their cells are calculated. */
export function* draftOf(plan: SheetPlan): Work<SheetDraft> {
  const rows = yield* cellRowsOf(plan.blocks);
  for (const { box, style } of plan.styles) {
    const added = styleDataOf(style);
    yield* looping(box.rowCount, (down) => {
      for (let column = box.column; column < box.column + box.columnCount; column++) {
        const cell = ((rows[box.row + down] ??= {})[column] ??= {});
        cell.s = cell.s ? { ...(cell.s as IStyleData), ...added } : added;
      }
    });
  }
  return {
    rows,
    data: { name: plan.name, columnData: Object.fromEntries(plan.columnWidths.map((w, column) => [column, { w }])) },
    colorScales: plan.colorScales.map(({ box, low, high }) => ({
      box,
      stops: [
        { type: "min", color: low },
        { type: "max", color: high },
      ],
    })),
    pictures: plan.pictures.map(linkedPicture),
  };
}
