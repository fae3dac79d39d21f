import { tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { type Tree, valuesAt } from "../../core/tree/tree";
import { GRID, INK, PAPER, SOFT_INK } from "../charts/palette";
import { type Caption, classColor } from "./captions";
import { BOX_HEIGHT, LABEL_HEIGHT, type Spot } from "./layout";

export const LINE = tokens.colorNeutralStrokeAccessible;

const BAR = { top: 19, height: 7, inset: 5 };
/** In pixels. Each class takes a shape, and a thinner part of a bar could not be seen. */
const THINNEST = 0.5;

function ClassBar({ tree, node, width }: { tree: Tree; node: number; width: number }): ReactElement {
  const { classes, amounts } = valuesAt(tree, node);
  const parts: ReactElement[] = [];
  for (let at = 0, x = -width / 2; at < classes.length; at++) {
    const share = amounts[at] / tree.weight[node];
    if (share * width >= THINNEST)
      parts.push(
        <rect key={at} x={x} y={BAR.top} width={share * width} height={BAR.height} fill={classColor(classes[at])} />,
      );
    x += share * width;
  }
  return (
    <>
      <rect x={-width / 2} y={BAR.top} width={width} height={BAR.height} fill={GRID} />
      {parts}
    </>
  );
}

interface NodeSvgProps {
  readonly tree: Tree;
  readonly spot: Spot;
  readonly caption: Caption;
  readonly isChosen?: boolean;
  /** Whether pruning takes it away. */
  readonly isCut?: boolean;
  /** The sign on its folding button, if it has one. */
  readonly sign?: "+" | "−";
  readonly onFold?: () => void;
}

/** One node: the label of its branch, and a box with its question or class, its class bar and its cases. */
export function NodeSvg({ tree, spot, caption, isChosen, isCut, sign, onFold }: NodeSvgProps): ReactElement {
  const { node, x, y, width } = spot;
  const isLeaf = tree.childCount[node] === 0;
  const fill = isLeaf ? PAPER : tokens.colorNeutralBackground3;
  return (
    <g transform={`translate(${x},${y})`} fontSize={11} textAnchor="middle" fill={isCut ? SOFT_INK : INK}>
      <title>{caption.describe()}</title>
      {node > 0 && <rect x={-caption.label / 2} y={-LABEL_HEIGHT} width={caption.label} height={15} fill={PAPER} />}
      <text y={11 - LABEL_HEIGHT}>{caption.branch}</text>
      <rect
        x={-width / 2}
        width={width}
        height={BOX_HEIGHT}
        rx={isLeaf ? 9 : 2}
        fill={isChosen ? tokens.colorBrandBackground2 : fill}
        stroke={isChosen ? tokens.colorBrandStroke1 : isLeaf && !isCut ? classColor(caption.majority) : LINE}
        strokeWidth={isChosen ? 2.5 : 1}
        strokeDasharray={isCut ? "3 3" : undefined}
      />
      <text y={14} fontWeight={600}>
        {caption.title}
      </text>
      <ClassBar tree={tree} node={node} width={width - 2 * BAR.inset} />
      <text y={37} fontSize={10}>
        {caption.count}
      </text>
      {sign && (
        <g transform={`translate(0,${BOX_HEIGHT + 7})`} onClick={onFold}>
          <title>{sign === "+" ? "Unfold" : "Fold"}</title>
          <rect x={-16} y={-7} width={32} height={20} fillOpacity={0} />
          <circle r={6.5} fill={sign === "+" ? tokens.colorBrandBackground : PAPER} stroke={LINE} />
          <path
            d={sign === "+" ? "M-3.5,0h7M0,-3.5v7" : "M-3.5,0h7"}
            stroke={sign === "+" ? "#ffffff" : INK}
            strokeWidth={1.3}
          />
        </g>
      )}
    </g>
  );
}
