import { type ScaleLinear, scaleLinear } from "d3-scale";
import { textWidth } from "../kit/text-width";
import type { Axis } from "./description";
import type { Pen } from "./palette";

export const FONT_SIZE = 11;
export const LINE_HEIGHT = 16;
export const TITLE_HEIGHT = 24;
/** Below the plot: the ticks' labels and the axis's title. */
export const AXIS_HEIGHT = 36;
export const KEY_WIDTH = 22;

export function shortened(text: string, room: number): string {
  if (textWidth(text) <= room) return text;
  const letters = [...text].slice(0, Math.ceil(room / textWidth("i")));
  while (letters.length > 1 && textWidth(`${letters.join("")}…`) > room) letters.pop();
  return `${letters.join("")}…`;
}

export interface Plot {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Tick {
  readonly at: number;
  readonly text: string;
}

export interface Ruler {
  readonly title: string;
  readonly scale: ScaleLinear<number, number>;
  readonly ticks: readonly Tick[];
}

const PIXELS_PER_TICK = 48;

/** An axis over `values`, from the pixel `from` to the pixel `to`. */
export function rulerOf({ title, range, isPercent }: Axis, values: readonly number[], from: number, to: number): Ruler {
  const known = values.filter(Number.isFinite);
  const low = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
  const high = known.reduce((a, b) => Math.max(a, b), known[0] ?? 0);
  const count = Math.max(2, Math.floor(Math.abs(to - from) / PIXELS_PER_TICK));
  const scale = scaleLinear().range([from, to]);
  if (range) scale.domain(range);
  else scale.domain(low < high ? [low, high] : [Math.min(0, low), Math.max(0, high) || 1]).nice(count);
  const format = scale.tickFormat(count, isPercent ? "%" : undefined);
  return { title, scale, ticks: scale.ticks(count).map((value) => ({ at: scale(value), text: format(value) })) };
}

export interface Key extends Pen {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** What every chart has, in pixels. */
export interface Frame {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly plot: Plot;
  readonly x: Ruler;
  readonly legend: readonly Key[];
}

/** Flows the series' names into lines, counted from the legend's top. A lone series needs no legend. */
export function legendOf(named: readonly (Pen & { name: string })[], width: number): { keys: Key[]; height: number } {
  if (named.length < 2) return { keys: [], height: 0 };
  const margin = 4;
  let [x, y] = [margin, 0];
  const keys = named.map(({ name, color, dash }) => {
    const shown = shortened(name, width - KEY_WIDTH - 2 * margin);
    const size = KEY_WIDTH + textWidth(shown);
    if (x > margin && x + size > width - margin) [x, y] = [margin, y + LINE_HEIGHT];
    const key = { name: shown, color, dash, x, y: y + LINE_HEIGHT / 2 };
    x += size + 8;
    return key;
  });
  return { keys, height: y + LINE_HEIGHT + margin };
}
