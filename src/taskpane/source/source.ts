import { type Area, boxAddress, columnLetters } from "../../cells/address";
import { type Cell, type Grid, textOf, type Value } from "../../cells/cell";
import { columnOf, type Input, type Line } from "../../cells/input";
import { counted } from "../../cells/wording";
import { listing } from "../../core/blocks";
import { Refusal } from "../../core/refusal";
import { atProgress, type Work } from "../../core/work";
import type { Block } from "../../workbook/workbook";
import { dateText } from "./dates";
import { findStart } from "./find-start";
import { holdLabelRows, turned } from "./label-rows";
import { looseValue, type Profile, profileOf } from "./profile";

export interface Column extends Profile {
  /** Its place among the source's columns. */
  readonly index: number;
  /** Its header, or else "Column C". */
  readonly name: string;
  readonly header?: Value;
  /** All its cells, titles and header included: pass `source.start` to a reader along with it. */
  readonly line: Line;
  /** Where those cells are. A column that was computed in the pane points at the rows that it stands for. */
  readonly area: Area;
  readonly dateFormat?: string;
  /** One of its values as the sheet shows it: a date as a date. */
  show(value: Value): string;
}

/** What a view works on: the selected areas side by side, as one table. */
export interface Source {
  /** Stays the same while the cells are edited. */
  readonly key: string;
  readonly title: string;
  readonly areas: readonly Area[];
  readonly input: Input;
  readonly columns: readonly Column[];
  /** The number of title and header rows. The last of them is the header. */
  readonly start: number;
  readonly hiddenRows: readonly number[];
  /** Whether a formula that refers to `areas` gets just these cells. If not, results can only go in as values. */
  readonly isLive: boolean;
}

/** What the user has said about the selection. */
export interface Reading {
  readonly hasHeader?: boolean;
  readonly skipsHidden?: boolean;
}

function sideBySide(blocks: readonly Block[]): Grid {
  const [first, ...others] = blocks;
  const uneven = others.find(({ area }) => area.rowCount !== first.area.rowCount);
  if (uneven)
    throw new Refusal(
      `${boxAddress(first.area)} has ${counted(first.area.rowCount, "row")} but ${boxAddress(uneven.area)} has ${counted(uneven.area.rowCount, "row")}: select columns of the same length.`,
    );
  return others.reduce((cells, block) => cells.map((row, at) => row.concat(block.cells[at])), first.cells);
}

type Place = Pick<Column, "area" | "dateFormat">;

/** Whether a column's cells lie along a row of the sheet. */
export function liesFlat(area: Area): boolean {
  return area.columnCount > 1;
}

function placesOf({ area, dateFormats }: Block, isFlat: boolean): Place[] {
  if (isFlat)
    return Array.from({ length: area.rowCount }, (_, at) => ({ area: { ...area, row: area.row + at, rowCount: 1 } }));
  return Array.from({ length: area.columnCount }, (_, at) => ({
    area: { ...area, column: area.column + at, columnCount: 1 },
    dateFormat: dateFormats[at],
  }));
}

function tableOf(cells: Grid, places: readonly Place[], start: number): Pick<Source, "input" | "columns" | "start"> {
  const addressOf = (row: number, at: number): string => boxAddress(cellOf(places[at], row));
  const columns = places.map(({ area, dateFormat }, index): Column => {
    const header = (start > 0 ? looseValue(cells[start - 1][index]) : null) ?? undefined;
    const name = textOf(header ?? (liesFlat(area) ? `Row ${area.row + 1}` : `Column ${columnLetters(area.column)}`));
    const line = columnOf({ name, cells, addressOf }, index);
    const show = (value: Value): string =>
      dateFormat && typeof value === "number" ? dateText(value, dateFormat) : textOf(value);
    return { index, name, header, line, area, dateFormat, show, ...profileOf(cells, index, start, places.length) };
  });
  return { input: { name: "the selection", cells, addressOf }, columns, start };
}

export function sourceOf(blocks: readonly Block[], { hasHeader, skipsHidden }: Reading = {}): Source {
  const areas = blocks.map(({ area }) => area);
  const isFlat = holdLabelRows(blocks.flatMap(({ cells }) => cells.slice(0, 3)));
  const places = blocks.flatMap((block) => placesOf(block, isFlat));
  let cells = isFlat ? turned(blocks.flatMap((block) => block.cells)) : sideBySide(blocks);
  const start = findStart(cells, hasHeader);
  const hiddenRows = isFlat ? [] : blocks[0].hiddenRows.filter((row) => row >= start);
  const leavesOut = skipsHidden && hiddenRows.length > 0;
  if (leavesOut) {
    const [hidden, blank] = [new Set(hiddenRows), places.map(() => null)];
    cells = cells.map((row, at) => (hidden.has(at) ? blank : row));
  }
  return {
    key: JSON.stringify(areas.map(({ sheet, row, column, columnCount }) => [sheet, row, column, columnCount])),
    title: `${areas[0].sheet}!${areas.map((area) => boxAddress(area)).join(", ")}`,
    areas,
    hiddenRows,
    isLive: !leavesOut && !isFlat,
    ...tableOf(cells, places, start),
  };
}

/**
 * Results that the pane computed for the rows of a source, to be shown by another view. `cells` is as tall as the
 * source, with names in its header row, and `actual` is the column whose rows and dates they go with.
 */
export function derivedSource(source: Source, title: string, cells: Grid, actual: Column): Source {
  const places = cells[0].map(() => actual);
  const table = tableOf(cells, places, source.start);
  return { ...source, ...table, key: `${source.key} ${title}`, title, hiddenRows: [], isLive: false };
}

/** The cell of a column in one row of its source. */
export function cellOf({ area }: Place, row: number): Area {
  if (liesFlat(area)) return { ...area, column: area.column + row, columnCount: 1 };
  return { ...area, row: area.row + row, rowCount: 1 };
}

/** The cells of some of a source's columns, from the row `firstRow` down. */
export function copying({ input: { cells } }: Source, columns: readonly Column[], firstRow: number): Work<Grid> {
  const rowAt = (at: number): Cell[] => columns.map(({ index }) => cells[firstRow + at][index]);
  return atProgress(listing(cells.length - firstRow, rowAt), 0);
}

/** Some of a source's columns as one argument for a reader, titles and header included. */
export function* inputOf(source: Source, name: string, columns: readonly Column[]): Work<Input> {
  const cells = yield* copying(source, columns, 0);
  return { name, cells, addressOf: (row, at) => source.input.addressOf!(row, columns[at].index) };
}
