import type { Area } from "../../cells/address";
import { takingTurns } from "../turns";
import type { Unsubscribe, Workbook } from "../workbook";
import { onceEditEnds } from "./batch";
import { watchCells, watchSelection } from "./events";
import { insertBeside } from "./insert-beside";
import { read } from "./read";
import { select, selection } from "./selection";
import { type AddedSheet, insertSheet, removeSheet } from "./sheets";

export interface OfficeWorkbook extends Workbook {
  /** The page lives on behind a closed pane. Nothing is selected for it meanwhile, and listeners are told once it opens. */
  setWatching(watching: boolean): void;
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): Unsubscribe {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The workbook that the add-in is running in. Call it once Office is ready. */
export function officeWorkbook(): OfficeWorkbook {
  const selectionListeners = new Set<() => void>();
  const cellListeners = new Set<(area?: Area) => void>();
  let watching = true;
  const tellSelection = (): void => selectionListeners.forEach((listener) => watching && listener());
  const tellCells = (area?: Area): void => cellListeners.forEach((listener) => watching && listener(area));
  watchSelection(tellSelection);
  watchCells(tellCells);

  const inTurn = takingTurns();
  const addedSheets = new Map<string, AddedSheet>();

  return {
    selection: async () => (watching ? onceEditEnds(selection) : { areas: [] }),
    read: (areas, signal) => onceEditEnds(() => read(areas, signal)),
    select,
    async insertSheet(plan) {
      const added = await inTurn(() => insertSheet(plan));
      addedSheets.set(added.name, added);
      return added.name;
    },
    async removeSheet(name) {
      const added = addedSheets.get(name);
      if (added) await inTurn(() => removeSheet(added));
    },
    insertBeside: (beside, entries) => inTurn(() => insertBeside(beside, entries)),
    onSelectionChanged: (listener) => subscribe(selectionListeners, listener),
    onCellsChanged: (listener) => subscribe(cellListeners, listener),
    setWatching(wanted) {
      if (wanted === watching) return;
      watching = wanted;
      tellSelection();
      tellCells();
    },
  };
}
