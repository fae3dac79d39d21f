import { CHARACTER, textWidth } from "../../kit/text-width";
import type { Cells } from "./cells";

export const FONT = 11;
const AXIS_TITLE = 16;
/** Cells smaller than these have no labels, and no numbers. */
export const LABELLED = 10;
export const NUMBERED = 17;
/** Cells of this size need no more room, so zooming in stops there. */
export const ROOMY = 36;
const LARGEST = 64;

/** Where the parts of a heatmap lie, in pixels. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The side of a cell. */
  readonly size: number;
  /** The window onto the cells, and how far it is scrolled. */
  readonly left: number;
  readonly top: number;
  readonly innerWidth: number;
  readonly innerHeight: number;
  readonly x: number;
  readonly y: number;
  /** How far it can be scrolled. */
  readonly mostX: number;
  readonly mostY: number;
  /** Whether the labels above the columns, and the totals below them, are too wide to lie flat. */
  readonly turnsLabels: boolean;
  readonly turnsTotals: boolean;
}

/** The layout in at most `width` pixels. With no `size` the whole matrix fits. */
export function layoutOf({ study }: Cells, width: number, size?: number, scroll = { x: 0, y: 0 }): Layout {
  const { names, confusion } = study;
  const widest = names.reduce((most, name) => Math.max(most, textWidth(name, FONT)), 0);
  const totalRoom = Math.min(6, Math.max(4.6, String(Math.round(confusion.total)).length)) * CHARACTER * FONT + 4;
  // Long labels get the width that a few classes leave over.
  const spare = Math.min(0.35 * width, width - AXIS_TITLE - totalRoom - names.length * ROOMY);
  const labelRoom = Math.min(Math.max(widest, 5 * CHARACTER * FONT), Math.max(0.2 * width, 70, spare)) + 4;
  const fitting = (width - AXIS_TITLE - labelRoom - totalRoom) / names.length;
  const hasLabels = (size ?? fitting) >= LABELLED;
  const left = AXIS_TITLE + (hasLabels ? labelRoom : 0);
  const room = width - left - (hasLabels ? totalRoom : 2);
  size ??= hasLabels ? Math.min(fitting, LARGEST) : Math.min(room / names.length, LABELLED - 0.01);
  const turnsLabels = widest > size - 3;
  const totalLength = String(Math.round(Math.max(confusion.blank, ...confusion.predicted))).length;
  const turnsTotals = totalLength * CHARACTER * (FONT - 1) > size - 1;
  const top = AXIS_TITLE + (hasLabels ? (turnsLabels ? labelRoom : FONT + 5) : 0);
  const [fullWidth, fullHeight] = [names.length * size, confusion.classCount * size];
  const [innerWidth, innerHeight] = [Math.min(room, fullWidth), Math.min(Math.max(room, 260), fullHeight)];
  const [mostX, mostY] = [fullWidth - innerWidth, fullHeight - innerHeight];
  return {
    width: width - room + innerWidth,
    height: top + innerHeight + (hasLabels ? (turnsTotals ? totalRoom : FONT + 7) : 2),
    ...{ size, left, top, innerWidth, innerHeight, mostX, mostY, turnsLabels, turnsTotals },
    x: Math.min(scroll.x, mostX),
    y: Math.min(scroll.y, mostY),
  };
}

function placesIn(offset: number, length: number, size: number, count: number): number[] {
  const first = Math.floor(offset / size);
  return Array.from({ length: Math.min(count, Math.ceil((offset + length) / size)) - first }, (_, at) => first + at);
}

/** The places of the rows and of the columns that are in view. */
export function inView({ study, order }: Cells, layout: Layout): { rows: number[]; columns: number[] } {
  const { x, y, innerWidth, innerHeight, size } = layout;
  return {
    rows: placesIn(y, innerHeight, size, study.confusion.classCount),
    columns: placesIn(x, innerWidth, size, order.length),
  };
}
