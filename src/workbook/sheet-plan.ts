import type { Box } from "../cells/address";
import type { Value } from "../cells/cell";

/** A formula in English with commas, starting with "=". Only this is ever written as a formula. */
export interface Formula {
  readonly formula: string;
}

/** `text` lacks the "=". */
export const formula = (text: string): Formula => ({ formula: `=${text}` });

/** A string is always written as text, whatever it looks like. null and "" leave the cell empty. */
export type Entry = Value | Formula | null;

/** An entry as a cell can hold it. An undefined number becomes #DIV/0!, as it does in a function's result. */
export function storable(entry: Entry | undefined): Entry {
  if (entry === undefined || entry === "") return null;
  return typeof entry === "number" && !Number.isFinite(entry) ? formula("#DIV/0!") : entry;
}

/** Rows of entries. */
export type Entries = readonly (readonly Entry[])[];

/** A rectangle of entries and where its first cell goes. */
export interface Placed {
  readonly row: number;
  readonly column: number;
  readonly entries: Entries;
}

export interface Style {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly fontSize?: number;
  /** Colours are "#rrggbb". */
  readonly color?: string;
  readonly fill?: string;
  readonly align?: "left" | "center" | "right";
  readonly numberFormat?: string;
}

/** A conditional format that shades a box from its lowest value to its highest, and so stays live. */
export interface ColorScale {
  readonly box: Box;
  readonly low: string;
  readonly high: string;
}

/** A chart's or a picture's top left cell, and its size in pixels. */
export interface Frame {
  readonly row: number;
  readonly column: number;
  readonly width: number;
  readonly height: number;
}

export interface Chart extends Frame {
  /** "lines" joins (x, y) points; "bars" takes x as category names. */
  readonly kind: "lines" | "bars";
  readonly title: string;
  readonly xTitle: string;
  readonly yTitle: string;
  /** The ends of an axis of "lines". Left to itself, Excel runs an axis of shares up to 1.2. */
  readonly xRange?: readonly [number, number];
  readonly yRange?: readonly [number, number];
  readonly series: readonly { readonly name: string; readonly x: Box; readonly y: Box }[];
}

export interface Picture extends Frame {
  /** A PNG file in base64. */
  readonly png: string;
  readonly description: string;
}

/** All that goes on a new sheet, as plain data. */
export interface SheetPlan {
  /** The wished name. The workbook makes it legal and unique, so formulas must not mention it. */
  readonly name: string;
  readonly blocks: readonly Placed[];
  readonly styles: readonly { readonly box: Box; readonly style: Style }[];
  readonly colorScales: readonly ColorScale[];
  /** Widths of the first columns, in pixels. */
  readonly columnWidths: readonly number[];
  readonly charts: readonly Chart[];
  readonly pictures: readonly Picture[];
}
