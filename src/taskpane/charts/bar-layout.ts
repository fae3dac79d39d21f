import type { Interval } from "../../core/statistics/proportion";
import { textWidth } from "../kit/text-width";
import type { BarChart } from "./description";
import { AXIS_HEIGHT, type Frame, legendOf, rulerOf, shortened, TITLE_HEIGHT } from "./frame";
import { penOf } from "./palette";

export interface BarMark {
  readonly color: string;
  /** The middle of its row. */
  readonly y: number;
  /** The pixels of zero and of its value; absent where the value is undefined. */
  readonly span?: Interval;
  readonly whisker?: Interval;
  readonly text: string;
}

export interface BarLayout extends Frame {
  readonly labels: readonly { readonly text: string; readonly full: string; readonly y: number }[];
  readonly bars: readonly BarMark[];
  readonly thickness: number;
  readonly isDotted: boolean;
}

const ROW_HEIGHT = 16;
const GROUP_GAP = 6;
const TEXT_GAP = 8;
const MOST_LABEL_SHARE = 0.38;

const PERCENT = new Intl.NumberFormat("en-US", { style: "percent", minimumFractionDigits: 1 });
const DECIMALS = new Intl.NumberFormat("en-US", { minimumFractionDigits: 3 });
const LARGE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

/** Without a height, the chart is as tall as its rows need. */
export function layOutBars(chart: BarChart, width: number, height?: number): BarLayout {
  const { categories, series, axis } = chart;
  const isDotted = chart.look === "dots";
  const legend = legendOf(
    series.map(({ name }, at) => ({ name, color: penOf(at).color })),
    width,
  );
  const below = AXIS_HEIGHT + legend.height;
  const bottom = height ? height - below : TITLE_HEIGHT + categories.length * (series.length * ROW_HEIGHT + GROUP_GAP);
  const group = (bottom - TITLE_HEIGHT) / categories.length;
  const row = (group * ROW_HEIGHT) / (series.length * ROW_HEIGHT + GROUP_GAP);
  const middleOf = (category: number): number => TITLE_HEIGHT + (category + 0.5) * group;

  const values = series.flatMap((each) => each.values);
  const isLarge = values.some((value) => Math.abs(value) >= 100) || values.every((value) => !(value % 1));
  const format = axis.isPercent ? PERCENT : isLarge ? LARGE : DECIMALS;
  const textOf = (value: number): string => (Number.isFinite(value) ? format.format(value) : "–");
  const widest = (texts: readonly string[]): number => texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
  const labelRoom = Math.min(widest(categories), MOST_LABEL_SHARE * width);
  const right = width - widest(values.map(textOf)) - 2 * TEXT_GAP;
  const plot = { left: labelRoom + 2 * TEXT_GAP, top: TITLE_HEIGHT, right, bottom };
  const limits = series.flatMap(({ intervals = [] }) => intervals.flatMap((interval) => interval ?? []));
  const x = rulerOf(axis, [...values, ...limits, ...(isDotted ? [] : [0])], plot.left, plot.right);

  // A bar that runs off a given range stops at its edge.
  x.scale.clamp(true);
  const pixelsOf = (interval?: Interval): Interval | undefined =>
    interval?.every(Number.isFinite) ? [x.scale(interval[0]), x.scale(interval[1])] : undefined;
  const bars = series.flatMap(({ values, intervals }, at) =>
    values.map((value, category) => ({
      color: penOf(at).color,
      y: middleOf(category) + (at - (series.length - 1) / 2) * row,
      span: pixelsOf([0, value]),
      whisker: pixelsOf(intervals?.[category]),
      text: textOf(value),
    })),
  );
  const labels = categories.map((full, at) => ({ full, text: shortened(full, labelRoom), y: middleOf(at) }));
  const thickness = Math.min(0.85 * row, 28);
  return {
    title: chart.title,
    width,
    height: bottom + below,
    plot,
    x,
    legend: legend.keys,
    labels,
    bars,
    thickness,
    isDotted,
  };
}
