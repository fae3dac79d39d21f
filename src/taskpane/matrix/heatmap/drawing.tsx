import { tokens } from "@fluentui/react-components";
import { memo, type ReactElement } from "react";
import { countAt } from "../../../core/confusion/confusion";
import { formatAmount } from "../../kit/format";
import { CHARACTER } from "../../kit/text-width";
import { useTheme } from "../../pane";
import type { Pair, Study } from "../study";
import { Axes } from "./axes";
import type { Cells } from "./cells";
import { type Region, regionOf, shade } from "./colors";
import { inView, type Layout, NUMBERED } from "./layout";
import { marksOf } from "./marks";

export interface DrawingProps {
  readonly cells: Cells;
  readonly layout: Layout;
  /** The class whose TP, FN, FP and TN are coloured. */
  readonly chosen?: number;
  readonly active?: Pair;
}

/** The tint of a chosen class's regions where they hold no cases. */
const TINT = 0.2;

export function describeCell({ names, confusion }: Study, { actual, predicted }: Pair): string {
  return `${names[actual]} → ${names[predicted]}: ${formatAmount(countAt(confusion, actual, predicted))}`;
}

/** Cells that are large enough for their numbers. */
function NumberedCells({ cells, layout, chosen, active, id }: DrawingProps & { id?: string }): ReactElement {
  const { size, x, y } = layout;
  const { study, order } = cells;
  const theme = useTheme();
  const { rows, columns } = inView(cells, layout);
  const fontSize = Math.max(8.5, Math.min(13, size * 0.36));
  const room = Math.floor((size - 1) / (CHARACTER * fontSize));
  const draw = (row: number, column: number): ReactElement => {
    const [actual, predicted] = [order[row], order[column]];
    const count = countAt(study.confusion, actual, predicted);
    const region = regionOf(actual, predicted, chosen);
    const tint = chosen === undefined ? 0 : region === "tn" ? TINT / 2 : TINT;
    const strength = cells.strength(count, actual, predicted) * (region === "tn" ? 0.5 : 1);
    const { fill, color } = shade(theme, region, tint + (1 - tint) * strength);
    const isActive = actual === active?.actual && predicted === active.predicted;
    return (
      <g
        key={column}
        id={isActive ? id : undefined}
        role="gridcell"
        aria-selected={isActive}
        aria-label={describeCell(study, { actual, predicted })}
        transform={`translate(${column * size - x} ${row * size - y})`}
      >
        <rect width={size - 1} height={size - 1} fill={fill} />
        <text x={size / 2 - 0.5} y={size / 2} fill={color} fillOpacity={count > 0 ? 1 : 0.55}>
          {cells.text(actual, predicted, room)}
        </text>
      </g>
    );
  };
  return (
    <g fontSize={fontSize} textAnchor="middle">
      {rows.map((row) => (
        <g key={row} role="row">
          {columns.map((column) => draw(row, column))}
        </g>
      ))}
    </g>
  );
}

/** Cells that are too small for numbers, and may be a million. */
function Marks({ cells, layout, chosen }: DrawingProps): ReactElement {
  const { size, x, y, innerWidth, innerHeight } = layout;
  const theme = useTheme();
  const fill = (region: Region, strength: number): string => shade(theme, region, strength).fill;
  const { side, marks } = marksOf(cells, layout, chosen);
  const place = chosen === undefined ? undefined : cells.places[chosen] * size;
  return (
    <g aria-hidden>
      <rect width={innerWidth} height={innerHeight} fill={fill("tn", 0.06)} />
      {place !== undefined && (
        <>
          <rect y={place - y} width={innerWidth} height={Math.max(size, 2)} fill={fill("fn", 1.5 * TINT)} />
          <rect x={place - x} width={Math.max(size, 2)} height={innerHeight} fill={fill("fp", 1.5 * TINT)} />
        </>
      )}
      <g transform={`translate(${-x} ${-y}) scale(${side}) translate(0 0.5)`}>
        {marks.map(({ region, strength, path }) => (
          <path key={region + strength} d={path} stroke={fill(region, strength)} />
        ))}
      </g>
    </g>
  );
}

/** A heatmap, or as much of it as the layout has in view. `id` is given to the active cell, for the keyboard. */
export const Drawing = memo(function Drawing(props: DrawingProps & { id?: string }): ReactElement {
  const { cells, layout, active, id } = props;
  const { width, height, left, top, innerWidth, innerHeight, size, x, y } = layout;
  const ring = Math.max(size, 7);
  const corner = (index: number): number => (cells.places[index] + 0.5) * size - ring / 2;
  return (
    <svg width={width} height={height} dominantBaseline="central" role="presentation" style={{ display: "block" }}>
      <Axes {...props} />
      <svg x={left} y={top} width={innerWidth} height={innerHeight} role="presentation">
        {size >= NUMBERED ? <NumberedCells {...props} /> : <Marks {...props} />}
        {size < NUMBERED && (
          <g role="row">
            <g role="gridcell" id={id} aria-label={active ? describeCell(cells.study, active) : "No cell is chosen"} />
          </g>
        )}
        {active && (
          <rect
            x={corner(active.predicted) - x + 0.5}
            y={corner(active.actual) - y + 0.5}
            width={ring - 2}
            height={ring - 2}
            fill="none"
            strokeWidth={2}
            style={{ stroke: tokens.colorNeutralForeground1, pointerEvents: "none" }}
          />
        )}
      </svg>
    </svg>
  );
});
