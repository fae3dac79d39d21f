import {
  type FWorksheet,
  SetRangeValuesMutation,
  SetRangeValuesUndoMutationFactory,
} from "@univerjs/preset-sheets-core";
import { IUndoRedoService } from "@univerjs/presets";
import type { Work } from "../../core/work";
import { missingSheet } from "../../workbook/refusals";
import type { Spreadsheet } from "../spreadsheet";
import type { CellRows } from "./sheet-draft";

const CELLS_PER_BAND = 10_000;

/** Runs an action whose steps for Undo join those of the actions just before it that have the same `step`. */
export function inUndoStep<Result>({ api, injector }: Spreadsheet, step: string, action: () => Result): Result {
  const group = injector.get(IUndoRedoService).beginUndoRedoGroup(api.getActiveWorkbook()!.getId(), step, "append");
  try {
    return action();
  } finally {
    group.dispose();
  }
}

/** Writes cells in bands of rows. Univer's command would take eight times as long, to fit each row to its text. */
export function* writingCells(spreadsheet: Spreadsheet, sheet: FWorksheet, rows: CellRows, step: string): Work<void> {
  const { api, injector } = spreadsheet;
  const { id } = SetRangeValuesMutation;
  const [unitId, subUnitId] = [sheet.getSheet().getUnitId(), sheet.getSheetId()];
  for (let row = 0; row < rows.length;) {
    if (api.getActiveWorkbook()?.getId() !== unitId) throw missingSheet(sheet.getSheetName());
    const cellValue: Record<number, CellRows[number]> = {};
    for (let count = 0; row < rows.length && count < CELLS_PER_BAND; row++)
      if (rows[row]) count += Object.keys((cellValue[row] = rows[row])).length;
    const params = { unitId, subUnitId, cellValue };
    const undoMutations = [{ id, params: SetRangeValuesUndoMutationFactory(injector, params) }];
    api.syncExecuteCommand(id, params);
    const item = { unitID: unitId, undoMutations, redoMutations: [{ id, params }] };
    inUndoStep(spreadsheet, step, () => injector.get(IUndoRedoService).pushUndoRedo(item));
    if (row < rows.length) yield row / rows.length;
  }
}
