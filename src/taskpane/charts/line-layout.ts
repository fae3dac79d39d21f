import { curveLinear, curveStepBefore, line } from "d3-shape";
import type { Point } from "../../core/scores/curves";
import { textWidth } from "../kit/text-width";
import type { LineChart, LineSeries } from "./description";
import { AXIS_HEIGHT, type Frame, legendOf, LINE_HEIGHT, type Ruler, rulerOf, TITLE_HEIGHT } from "./frame";
import { INK, type Pen, penOf, SOFT_INK } from "./palette";

interface Stroke extends Pen {
  readonly name: string;
  readonly width: number;
}

export interface LineMark extends Stroke {
  readonly path: string;
  readonly whiskers: string;
  readonly dots: readonly Point[];
}

export interface LineLayout extends Frame {
  readonly y: Ruler;
  readonly lines: readonly LineMark[];
}

const RIGHT_MARGIN = 16;
const TALLEST_PLOT = 280;

function strokesOf(series: readonly LineSeries[]): Stroke[] {
  let coloured = 0;
  return series.map(({ name, look }) => {
    if (look === "guide") return { name, color: SOFT_INK, dash: "3 4", width: 1 };
    if (look === "bold") return { name, color: INK, width: 2.5 };
    return { name, ...penOf(coloured++), width: 1.75 };
  });
}

const isDefined = ({ x, y }: Point): boolean => Number.isFinite(x) && Number.isFinite(y);

/** Without a height, the plot is nearly square and the chart as tall as that needs. */
export function layOutLines(chart: LineChart, width: number, height?: number): LineLayout {
  const strokes = strokesOf(chart.series);
  const legend = legendOf(
    strokes.filter((_, at) => chart.series[at].look !== "guide"),
    width,
  );
  const below = AXIS_HEIGHT + legend.height;
  const bottom = height ? height - below : TITLE_HEIGHT + Math.min(TALLEST_PLOT, Math.round(0.72 * width));
  const points = chart.series.flatMap((series) => series.points);
  const y = rulerOf(
    chart.y,
    points.flatMap(({ y, interval }) => [y, ...(interval ?? [])]),
    bottom,
    TITLE_HEIGHT,
  );
  const left = LINE_HEIGHT + 8 + Math.ceil(Math.max(0, ...y.ticks.map(({ text }) => textWidth(text))));
  const plot = { left, top: TITLE_HEIGHT, right: width - RIGHT_MARGIN, bottom };
  const x = rulerOf(
    chart.x,
    points.map(({ x }) => x),
    plot.left,
    plot.right,
  );

  const pathOf = line<Point>(
    (point) => x.scale(point.x),
    (point) => y.scale(point.y),
  )
    .defined(isDefined)
    .digits(1);
  const lines = chart.series.map(({ points, look, isStepped }, at) => ({
    ...strokes[at],
    path: pathOf.curve(isStepped ? curveStepBefore : curveLinear)(points) ?? "",
    whiskers: points
      .map(({ x, interval }) => (interval ? pathOf(interval.map((y) => ({ x, y }))) : null) ?? "")
      .join(""),
    dots:
      look === "dots" ? points.filter(isDefined).map((point) => ({ x: x.scale(point.x), y: y.scale(point.y) })) : [],
  }));
  return { title: chart.title, width, height: bottom + below, plot, x, y, lines, legend: legend.keys };
}
