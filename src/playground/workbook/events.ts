import {
  SetArrayFormulaDataMutation,
  SetRangeValuesMutation,
  type ISetRangeValuesMutationParams,
  SetSelectionsOperation,
  SetWorksheetActiveOperation,
} from "@univerjs/preset-sheets-core";
import { type ICommandInfo, ICommandService, type IExecutionOptions, ObjectMatrix } from "@univerjs/presets";
import type { Area } from "../../cells/address";
import { nextTask, runSlice } from "../../cells/jobs/drive";
import type { Work } from "../../core/work";
import type { Unsubscribe } from "../../workbook/workbook";
import type { Spreadsheet } from "../spreadsheet";
import { boxOfRange } from "./cell-data";

/** The changes, other than to values, after which an area may hold other cells. */
const REARRANGING =
  /^sheet\.mutation\.(insert-(row|col)|remove-(row|col|sheet)|move-|reorder-|set-row-(hidden|visible)|set-worksheet-name|.*numfmt)/;

export function onCommand(
  { injector }: Spreadsheet,
  listener: (command: Readonly<ICommandInfo>, options?: IExecutionOptions) => void,
): Unsubscribe {
  const subscription = injector.get(ICommandService).onCommandExecuted(listener);
  return () => subscription.dispose();
}

export function onSelectionChanged(spreadsheet: Spreadsheet, listener: () => void): Unsubscribe {
  return onCommand(spreadsheet, ({ id }) => {
    if (id === SetSelectionsOperation.id || id === SetWorksheetActiveOperation.id) listener();
  });
}

function changedArea({ api }: Spreadsheet, { subUnitId, cellValue }: ISetRangeValuesMutationParams): Area | undefined {
  const sheet = api.getActiveWorkbook()?.getSheetBySheetId(subUnitId)?.getSheetName();
  return sheet && cellValue ? { sheet, ...boxOfRange(new ObjectMatrix(cellValue).getDataRange()) } : undefined;
}

export function onCellsChanged(spreadsheet: Spreadsheet, listener: (area?: Area) => void): Unsubscribe {
  const stop = onCommand(spreadsheet, ({ id, params }) => {
    if (id === SetRangeValuesMutation.id) listener(changedArea(spreadsheet, params as ISetRangeValuesMutationParams));
    else if (id === SetArrayFormulaDataMutation.id || REARRANGING.test(id)) listener();
  });
  // A file that is opened again has the same sheets and areas, with other cells in them. It is shown in a moment.
  const opening = spreadsheet.api.addEvent(spreadsheet.api.Event.WorkbookCreated, () => setTimeout(() => listener()));
  return () => {
    stop();
    opening.dispose();
  };
}

/** Tells of each change that saving would keep, other than by recalculation or the fitting of a sheet to its contents. */
export function onUserChange(spreadsheet: Spreadsheet, listener: () => void): Unsubscribe {
  return onCommand(spreadsheet, ({ id }, options) => {
    if (/^sheet\.mutation\.(?!.*(auto-height|-count))|mutation\..*defined-name/.test(id) && !options?.onlyLocal)
      listener();
  });
}

/** Runs work in slices. If the user changes the workbook between two of them, it stops there and gives undefined. */
export async function unlessEdited<Result>(
  spreadsheet: Spreadsheet,
  work: Work<Result>,
): Promise<{ value: Result } | undefined> {
  for (let isEdited = false; !isEdited;) {
    const step = runSlice(work);
    if (step.done) return step;
    const stop = onUserChange(spreadsheet, () => (isEdited = true));
    await nextTask();
    stop();
  }
}
