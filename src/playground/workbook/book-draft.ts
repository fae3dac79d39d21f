import { IUndoRedoService } from "@univerjs/presets";
import type { Box } from "../../cells/address";
import { drive } from "../../cells/jobs/drive";
import { calculated } from "../formulas/calculation";
import { setUpFormulas } from "../formulas/set-up";
import { lightenLargeSelections } from "../large-selections";
import type { Spreadsheet } from "../spreadsheet";
import { decorate } from "./decorations";
import { type SheetDraft, sheetDataOf } from "./sheet-draft";
import { selectArea } from "./univer-workbook";

/** A workbook before Univer has it. */
export interface BookDraft {
  readonly sheets: readonly SheetDraft[];
  /** `sheet` is the position of the sheet that a name is local to. */
  readonly names?: readonly { readonly name: string; readonly formula: string; readonly sheet?: number }[];
  /** The position of the sheet to show, and what to select on it. */
  readonly shown: number;
  readonly selected: Box;
  /** What the user should know about how their file was read. */
  readonly notes: readonly string[];
}

/** Replaces the open workbook, and says whether it did. `mayReplace` is asked once the draft is ready. */
export async function loadBook(spreadsheet: Spreadsheet, draft: BookDraft, mayReplace = () => true): Promise<boolean> {
  const { api, injector } = spreadsheet;
  const sheets = [];
  for (const [at, sheet] of draft.sheets.entries())
    sheets.push({ ...(await drive(sheetDataOf(sheet))), id: `sheet${at}` });
  const previous = api.getActiveWorkbook();
  if (previous) {
    if (previous.isCellEditing()) await previous.endEditingAsync(true);
    if (!mayReplace()) return false;
    api.getFormula().stopCalculation();
    await calculated(spreadsheet);
    api.disposeUnit(previous.getId());
  }
  const book = api.createWorkbook({
    sheetOrder: sheets.map(({ id }) => id),
    sheets: Object.fromEntries(sheets.map((sheet) => [sheet.id, sheet])),
  });
  // Univer starts its services with the first workbook.
  if (!previous) {
    setUpFormulas(spreadsheet);
    lightenLargeSelections(spreadsheet);
  }
  for (const { name, formula, sheet } of draft.names ?? [])
    (sheet === undefined ? book : book.getSheets()[sheet]).insertDefinedName(name, formula);
  for (const [at, sheet] of book.getSheets().entries()) await decorate(sheet, draft.sheets[at]);
  selectArea(book.getSheets()[draft.shown], draft.selected);
  injector.get(IUndoRedoService).clearUndoRedo(book.getId());
  return true;
}
