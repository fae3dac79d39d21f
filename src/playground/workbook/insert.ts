import {
  type FWorksheet,
  RangeProtectionPermissionEditPoint,
  SheetPermissionCheckController,
  WorkbookEditablePermission,
  WorksheetEditPermission,
  WorksheetSetCellValuePermission,
} from "@univerjs/preset-sheets-core";
import { generateRandomId } from "@univerjs/presets";
import { type Area, type Box, overlap } from "../../cells/address";
import { drive } from "../../cells/jobs/drive";
import { Refusal } from "../../core/refusal";
import type { Work } from "../../core/work";
import { emptyAreaIn, stripBeside } from "../../workbook/empty-columns";
import { protectedSheet } from "../../workbook/refusals";
import { freeSheetName } from "../../workbook/sheet-name";
import type { Entries, SheetPlan } from "../../workbook/sheet-plan";
import { calculated } from "../formulas/calculation";
import type { Spreadsheet } from "../spreadsheet";
import { boxOfRange, rangeOf } from "./cell-data";
import { chartPicture } from "./chart-picture";
import { decorate } from "./decorations";
import { unlessEdited } from "./events";
import { SheetCells } from "./sheet-cells";
import { cellRowsOf, draftOf, linkedPicture, sheetDataOf } from "./sheet-draft";
import { growToHold } from "./sheet-size";
import { inUndoStep, writingCells } from "./write-cells";

const EDITED = "The workbook was edited while this was being written";

export async function insertSheet(spreadsheet: Spreadsheet, plan: SheetPlan): Promise<string> {
  const draft = await drive(draftOf(plan));
  const data = await drive(sheetDataOf(draft, plan.charts));
  const book = spreadsheet.api.getActiveWorkbook()!;
  const taken = book.getSheets().map((sheet) => sheet.getSheetName());
  const name = freeSheetName(plan.name, taken);
  const step = generateRandomId();
  const sheet = inUndoStep(spreadsheet, step, () => book.insertSheet(name, { sheet: { ...data, name, cellData: {} } }));
  try {
    if (!(await unlessEdited(spreadsheet, writingCells(spreadsheet, sheet, draft.rows, step))))
      throw new Refusal(`${EDITED}: insert it again.`);
    await decorate(sheet, draft);
    await calculated(spreadsheet);
    const cells = new SheetCells(spreadsheet, sheet);
    const charts = await Promise.all(plan.charts.map((chart) => chartPicture(chart, cells)));
    await decorate(sheet, { colorScales: [], pictures: charts.map(linkedPicture) });
  } catch (error) {
    book.deleteSheet(sheet);
    throw error;
  }
  return name;
}

function mayWrite({ injector }: Spreadsheet, sheet: FWorksheet, box: Box): boolean {
  const permissions = {
    workbookTypes: [WorkbookEditablePermission],
    worksheetTypes: [WorksheetSetCellValuePermission, WorksheetEditPermission],
    rangeTypes: [RangeProtectionPermissionEditPoint],
  };
  return injector
    .get(SheetPermissionCheckController)
    .permissionCheckWithRanges(permissions, [rangeOf(box)], sheet.getSheet().getUnitId(), sheet.getSheetId());
}

function* writingBeside(spreadsheet: Spreadsheet, sheet: FWorksheet, beside: Area, entries: Entries): Work<Area> {
  const strip = stripBeside(beside, entries);
  const filledColumns = new Set<number>();
  yield* new SheetCells(spreadsheet, sheet).forEachFilled((row, column) => {
    if (row >= strip.row && row < strip.row + strip.rowCount) filledColumns.add(column);
  });
  const filled = [...filledColumns].map((column): Box => ({ ...strip, column, columnCount: 1 }));
  const merged = sheet.getSheet().getMergeData().map(boxOfRange);
  const area = emptyAreaIn(
    strip,
    entries,
    [...filled, ...merged].filter((box) => overlap(box, strip)),
  );
  growToHold(spreadsheet, sheet, rangeOf(area));
  if (!mayWrite(spreadsheet, sheet, area)) throw protectedSheet(beside.sheet);
  yield* writingCells(spreadsheet, sheet, yield* cellRowsOf([{ ...area, entries }]), generateRandomId());
  return area;
}

/** An edit may have filled or moved the cells that were found empty, so writing stops at the first. */
export async function insertBeside(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  beside: Area,
  entries: Entries,
): Promise<Area> {
  const written = await unlessEdited(spreadsheet, writingBeside(spreadsheet, sheet, beside, entries));
  if (!written) throw new Refusal(`${EDITED}: clear any part of it that is there, and insert it again.`);
  await calculated(spreadsheet);
  return written.value;
}
