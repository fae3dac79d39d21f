import type { FWorkbook, FWorksheet } from "@univerjs/preset-sheets-core";
import { type Area, type Box, overlap } from "../../cells/address";
import { drive, nextTask } from "../../cells/jobs/drive";
import { listing } from "../../core/blocks";
import { dateFormatsOf, formatRowCount } from "../../workbook/date-formats";
import { cellCount, requireReadable } from "../../workbook/pieces";
import { missingSheet } from "../../workbook/refusals";
import { takingTurns } from "../../workbook/turns";
import type { Block, Selection, Workbook } from "../../workbook/workbook";
import type { Spreadsheet } from "../spreadsheet";
import { boxOfRange, rangeOf } from "./cell-data";
import { onCellsChanged, onSelectionChanged } from "./events";
import { insertBeside, insertSheet } from "./insert";
import { regionAround } from "./region";
import { SheetCells } from "./sheet-cells";

type UsedBoxes = Map<object, Promise<Box | undefined>>;

async function selectionOn(spreadsheet: Spreadsheet, sheet: FWorksheet, usedBoxes: UsedBoxes): Promise<Selection> {
  const cells = new SheetCells(spreadsheet, sheet);
  const name = { sheet: sheet.getSheetName() };
  const boxes = (sheet.getSelection()?.getActiveRangeList() ?? []).map((range) => boxOfRange(range.getRange()));
  if (!usedBoxes.has(cells.typed)) usedBoxes.set(cells.typed, drive(cells.usedBox()));
  const used = await usedBoxes.get(cells.typed);
  const areas = boxes.flatMap((box) => (used && overlap(box, used)) ?? []).map((box) => ({ ...name, ...box }));
  if (boxes.length !== 1 || cellCount(boxes[0]) > 1) return { areas };
  const region = regionAround(boxes[0].row, boxes[0].column, (row, column) => cells.isFilled(row, column));
  return region ? { areas, region: { ...name, ...region } } : { areas };
}

async function readBlock(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  area: Area,
  signal?: AbortSignal,
): Promise<Block> {
  const source = new SheetCells(spreadsheet, sheet);
  const rows = listing(area.rowCount, (down) => source.grid({ ...area, row: area.row + down, rowCount: 1 })[0]);
  // The task that asks has often been busy already.
  await nextTask();
  const cells = await drive(rows, signal);
  const model = sheet.getSheet();
  const formats = cells
    .slice(0, formatRowCount(area.rowCount, area.columnCount))
    .map((line, down) =>
      line.map((_, across) => model.getComposedCellStyle(area.row + down, area.column + across).n?.pattern ?? ""),
    );
  const hiddenRows = [...cells.keys()].filter((down) => !model.getRowRawVisible(area.row + down));
  return { area, cells, dateFormats: dateFormatsOf(cells, formats), hiddenRows };
}

export function selectArea(sheet: FWorksheet, area: Box): void {
  if (sheet.isSheetHidden()) sheet.showSheet();
  sheet.activate().getRange(rangeOf(area)).activate();
  const seen = sheet.getVisibleRange();
  // The last row and column that are seen may be cut off.
  const isAcross = !seen || (area.column >= seen.startColumn && area.column < seen.endColumn);
  const isDown = !seen || (area.row >= seen.startRow && area.row < seen.endRow);
  if (seen && !(isAcross && isDown))
    sheet.scrollToCell(
      isDown ? seen.startRow : Math.max(0, area.row - 5),
      isAcross ? seen.startColumn : Math.max(0, area.column - 2),
    );
}

/** The pane's view of whichever workbook is open. */
export function univerWorkbook(spreadsheet: Spreadsheet): Workbook {
  const book = (): FWorkbook => spreadsheet.api.getActiveWorkbook()!;
  const sheetNamed = (name: string): FWorksheet => {
    const sheet = book().getSheetByName(name);
    if (!sheet) throw missingSheet(name);
    return sheet;
  };
  // Finding a sheet's used range takes a pass over all of its cells, too long for each click in a long table.
  const usedBoxes: UsedBoxes = new Map();
  onCellsChanged(spreadsheet, () => usedBoxes.clear());
  const inTurn = takingTurns();
  const shownBefore = new Map<string, string>();
  return {
    selection: async () => selectionOn(spreadsheet, book().getActiveSheet(), usedBoxes),
    async read(areas, signal) {
      requireReadable(areas);
      const blocks = [];
      for (const area of areas) blocks.push(await readBlock(spreadsheet, sheetNamed(area.sheet), area, signal));
      return blocks;
    },
    select: async (area) => selectArea(sheetNamed(area.sheet), area),
    async insertSheet(plan) {
      const shown = book().getActiveSheet().getSheetId();
      const name = await inTurn(() => insertSheet(spreadsheet, plan));
      shownBefore.set(name, shown);
      return name;
    },
    async removeSheet(name) {
      book().deleteSheet(sheetNamed(name));
      book()
        .getSheetBySheetId(shownBefore.get(name) ?? "")
        ?.activate();
    },
    insertBeside: (beside, entries) =>
      inTurn(async () => insertBeside(spreadsheet, sheetNamed(beside.sheet), beside, entries)),
    onSelectionChanged: (listener) => onSelectionChanged(spreadsheet, listener),
    onCellsChanged: (listener) => onCellsChanged(spreadsheet, listener),
  };
}
