import { tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { shareBase } from "../../../core/confusion/confusion";
import { shorten } from "../../kit/format";
import { CHARACTER, textWidth } from "../../kit/text-width";
import { type Cells, shortAmount } from "./cells";
import { FONT, inView, LABELLED, type Layout } from "./layout";

/** The titles, labels and totals around a heatmap's cells. */
export function Axes({ cells, layout, chosen }: { cells: Cells; layout: Layout; chosen?: number }): ReactElement {
  const { width, height, left, top, innerWidth, innerHeight, size, x, y, turnsLabels, turnsTotals } = layout;
  const { order, study } = cells;
  const { confusion, names } = study;
  const { rows, columns } = inView(cells, layout);
  const fontSize = Math.min(FONT, size);
  const fitted = (name: string): string =>
    shorten(name, Math.floor(([...name].length * (left - 17)) / textWidth(name, fontSize)));
  const [right, bottom] = [left + innerWidth, top + innerHeight];
  const middle = (place: number, offset: number): number => (place + 0.5) * size - offset;
  const label = (place: number, shape: object): ReactElement => (
    <text {...shape} fontWeight={order[place] === chosen ? 700 : undefined}>
      {fitted(names[order[place]])}
    </text>
  );
  const totalShape = turnsTotals
    ? { transform: "rotate(-90)", x: -innerHeight - 3, textAnchor: "end" as const }
    : { y: innerHeight + 9 };
  return (
    <g aria-hidden fontSize={fontSize} style={{ fill: tokens.colorNeutralForeground2 }}>
      <g fontSize={FONT} fontWeight={600} textAnchor="middle">
        <text x={left + innerWidth / 2} y={7}>
          Predicted
        </text>
        <text transform={`translate(7 ${top + innerHeight / 2}) rotate(-90)`}>Actual</text>
      </g>
      {size >= LABELLED && (
        <>
          <svg y={top} width={width} height={innerHeight} textAnchor="end">
            {rows.map((row) => (
              <g key={row} transform={`translate(0 ${middle(row, y)})`}>
                {label(row, { x: left - 4 })}
                <text x={width - 1}>{shortAmount(confusion.actual[order[row]], 6)}</text>
              </g>
            ))}
          </svg>
          <svg x={left} width={innerWidth} height={height} textAnchor="middle">
            {columns.map((column) => (
              <g key={column} transform={`translate(${middle(column, x)} ${top})`}>
                {label(column, turnsLabels ? { transform: "rotate(-90)", x: 4, textAnchor: "start" } : { y: -8 })}
                <text {...totalShape} fontSize={Math.min(FONT - 1, size)}>
                  {shortAmount(shareBase(confusion, "predicted", 0, order[column]), 6)}
                </text>
              </g>
            ))}
          </svg>
          <g textAnchor="end" fontWeight={600} fontSize={FONT - 1}>
            <text x={width - 1} y={top - 8}>
              Total
            </text>

            <text x={left - 4} y={bottom + 9}>
              Total
            </text>
            <text x={width - 1} y={bottom + 9}>
              {shortAmount(confusion.total, (width - right) / (CHARACTER * FONT))}
            </text>
          </g>
        </>
      )}
    </g>
  );
}
