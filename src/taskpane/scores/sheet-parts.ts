import type { Box } from "../../cells/address";
import type { Value } from "../../cells/cell";
import { isBlock } from "../../cells/scores/positive-class";
import { CALIBRATION_BINS } from "../../core/scores/calibration";
import { MOST_CURVE_POINTS } from "../../core/scores/curves";
import type { Chart } from "../../workbook/sheet-plan";
import { callOf, dataOf, headedOf, type Ranged } from "../sheets/operands";
import { METRIC_STYLE, type SheetBuilder } from "../sheets/sheet-builder";
import type { CurveKind } from "./curve-kinds";
import type { Study } from "./study";

/** The row at which tables start, below the title and its note. */
export const TOP_ROW = 3;

export type Fact = Parameters<SheetBuilder["facts"]>[0][number];
type Series = Chart["series"][number];

/** The arguments `actual, scores`. A block goes with its header, which names its classes. */
export function operandsOf({ source, actual, columns, scores }: Study): [Ranged, Ranged] {
  const rangeOf = isBlock(scores) ? headedOf : dataOf;
  return [rangeOf(source, actual), rangeOf(source, ...columns)];
}

export async function lossFacts(study: Study, data: readonly Ranged[], label?: Value): Promise<Fact[]> {
  if (!study.areProbabilities) return [];
  return [
    ["Log loss", await callOf("LOG_LOSS", ...data, label)],
    ["Brier score", await callOf("BRIER_SCORE", ...data, label)],
  ];
}

/** A table's first two columns, below its header, as a chart's series. */
export function seriesIn(sheet: SheetBuilder, name: string, table: Box, rowCount = table.rowCount - 1): Series {
  const x = { row: table.row + 1, column: table.column, rowCount, columnCount: 1 };
  sheet.style({ ...x, columnCount: 2 }, METRIC_STYLE);
  return { name, x, y: { ...x, column: x.column + 1 } };
}

/** Writes a class's curve to the right of all else. A live one may grow, so its series has room for the longest. */
export async function writeCurve(
  sheet: SheetBuilder,
  study: Study,
  data: readonly Ranged[],
  kind: CurveKind,
  code: number,
): Promise<Series> {
  const name = study.names[code];
  sheet.moveRight(TOP_ROW);
  sheet.heading(`${kind.title}: ${name}`);
  const { box } = await sheet.call(kind.functionName, ...data, study.scores.classes[code]);
  const { input, start } = study.source;
  const mostPoints = Math.min(MOST_CURVE_POINTS, input.cells.length - start + 1);
  const longest = kind.key === "calibration" ? CALIBRATION_BINS : mostPoints;
  return seriesIn(sheet, name, box, sheet.isLive ? longest : undefined);
}

const CHART_SIZE = { width: 420, height: 300 };
const ROWS_PER_CHART = 16;

/** Keeps columns free for charts, so that they cover no table, and gives the way to put them there, two abreast. */
export function chartPlacer(
  sheet: SheetBuilder,
  count: number,
): (kind: CurveKind, subject: string, series: Series[]) => void {
  const columns = Array.from({ length: Math.min(2, count) }, () => sheet.reserve(CHART_SIZE.width));
  let placed = 0;
  return ({ title, x, y }, subject, series) => {
    const place = { column: columns[placed % 2], row: TOP_ROW + ROWS_PER_CHART * Math.floor(placed++ / 2) };
    sheet.chart({
      kind: "lines",
      title: `${title}: ${subject}`,
      xTitle: x.title,
      yTitle: y.title,
      xRange: x.range,
      yRange: y.range,
      series,
      ...CHART_SIZE,
      ...place,
    });
  };
}
