import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { ZoomFit16Regular, ZoomIn16Regular, ZoomOut16Regular } from "@fluentui/react-icons";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { Hint } from "../../kit/layout";
import { useWidth } from "../../kit/use-width";
import type { Pair } from "../study";
import type { Cells } from "./cells";
import { describeCell, Drawing } from "./drawing";
import { LABELLED, type Layout, layoutOf, ROOMY } from "./layout";

const SCROLL_BAR = 12;
const STEPS: Record<string, readonly [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

const useStyles = makeStyles({
  scroller: {
    margin: "0 auto",
    scrollbarWidth: "thin",
    cursor: "pointer",
    userSelect: "none",
    ":focus-visible": { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
  window: { position: "sticky", top: 0, left: 0, width: "fit-content" },
  footer: { display: "flex", alignItems: "center", minHeight: "32px", "& p": { flex: 1 } },
});

interface HeatmapProps {
  readonly cells: Cells;
  readonly chosen?: number;
  readonly active?: Pair;
  readonly onChoose: (index: number) => void;
  readonly onActivate: (pair: Pair) => void;
}

function SizedHeatmap({
  cells,
  chosen,
  active,
  onChoose,
  onActivate,
  width,
}: HeatmapProps & { width: number }): ReactElement {
  const styles = useStyles();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  /** The size of a cell, and the place to put in the middle. Without it the whole matrix is in view. */
  const [zoom, setZoom] = useState<{ size: number; row: number; column: number }>();
  const [scroll, setScroll] = useState({ x: 0, y: 0 });
  const [hovered, setHovered] = useState<Pair>();
  const { order, places, study } = cells;
  const { classCount } = study.confusion;
  const whole = useMemo(() => layoutOf(cells, width), [cells, width]);
  const zoomed = useMemo(
    () => zoom && layoutOf(cells, width - SCROLL_BAR, zoom.size, scroll),
    [cells, width, zoom, scroll],
  );
  const layout = zoomed ?? whole;
  const { size, left, top, innerWidth, innerHeight, x, y } = layout;

  const latest = useRef<Layout>(layout);
  latest.current = layout;
  useLayoutEffect(() => {
    // Without a zoom there is nothing to scroll.
    if (!zoom) return;
    const { size, innerWidth, innerHeight } = latest.current;
    const element = scroller.current!;
    element.scrollTo(zoom.column * size - innerWidth / 2, zoom.row * size - innerHeight / 2);
    setScroll({ x: element.scrollLeft, y: element.scrollTop });
  }, [zoom]);
  const [activeRow, activeColumn] = active ? [places[active.actual], places[active.predicted]] : [];
  useLayoutEffect(() => {
    if (activeRow === undefined || activeColumn === undefined) return;
    const { size, innerWidth, innerHeight, x, y } = latest.current;
    const nearest = (offset: number, place: number, length: number): number =>
      Math.max((place + 1) * size - length, Math.min(offset, place * size));
    scroller.current!.scrollTo(nearest(x, activeColumn, innerWidth), nearest(y, activeRow, innerHeight));
  }, [activeRow, activeColumn]);

  const zoomTo = (next: number, row: number, column: number): void =>
    setZoom(next > whole.size * 1.2 ? { size: Math.min(next, ROOMY), row, column } : undefined);
  const zoomBy = (factor: number): void =>
    zoomTo(size * factor, activeRow ?? (y + innerHeight / 2) / size, activeColumn ?? (x + innerWidth / 2) / size);

  /** The row and the column under the pointer; -1 where it is beside the cells. */
  const placeOf = ({ currentTarget, clientX, clientY }: MouseEvent): [number, number] => {
    const corner = currentTarget.getBoundingClientRect();
    const along = (pixel: number, length: number, offset: number): number =>
      pixel < 0 || pixel >= length ? -1 : Math.floor((pixel + offset) / size);
    return [along(clientY - corner.top - top, innerHeight, y), along(clientX - corner.left - left, innerWidth, x)];
  };
  const pairAt = (row: number, column: number): Pair | undefined =>
    row < 0 || column < 0 ? undefined : { actual: order[row], predicted: order[column] };
  const onClick = (event: MouseEvent): void => {
    const [row, column] = placeOf(event);
    const pair = pairAt(row, column);
    const index = order[Math.max(row, column)];
    if (pair && size < LABELLED / 2) zoomTo(ROOMY / 2, row, column);
    else if (pair) onActivate(pair);
    else if (size >= LABELLED && index < classCount) onChoose(index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, place));
    const step = STEPS[event.key];
    if (step) {
      const [row, column] = active ? [activeRow! + step[0], activeColumn! + step[1]] : [0, 0];
      onActivate(pairAt(within(row, classCount), within(column, order.length))!);
    } else if (event.key === "Enter" && active) onChoose(active.actual);
    else if (event.key === "+" || event.key === "-") zoomBy(event.key === "+" ? 2 : 0.5);
    else return;
    event.preventDefault();
  };

  const bar = zoom ? SCROLL_BAR : 0;
  const zoomButton = (name: string, icon: ReactElement, isOff: boolean, act: () => void): ReactElement => (
    <Button size="small" appearance="subtle" title={name} icon={icon} disabledFocusable={isOff} onClick={act} />
  );
  return (
    <>
      <div
        ref={scroller}
        role="grid"
        aria-label="Confusion matrix. Arrow keys pick a cell, and Enter its actual class."
        aria-activedescendant={active && id}
        tabIndex={0}
        className={styles.scroller}
        style={{ width: layout.width + bar, height: layout.height + bar, overflow: zoom ? "auto" : "hidden" }}
        onScroll={({ currentTarget }) => setScroll({ x: currentTarget.scrollLeft, y: currentTarget.scrollTop })}
        onKeyDown={onKeyDown}
      >
        <div style={{ width: layout.width + layout.mostX + bar, height: layout.height + layout.mostY + bar }}>
          <div
            className={styles.window}
            onClick={onClick}
            onMouseMove={(event) => setHovered(pairAt(...placeOf(event)))}
            onMouseLeave={() => setHovered(undefined)}
          >
            <Drawing cells={cells} layout={layout} chosen={chosen} active={active} id={id} />
          </div>
        </div>
      </div>
      <div className={styles.footer}>
        <Hint>
          {hovered && hovered.actual < classCount && hovered.predicted < order.length
            ? describeCell(study, hovered)
            : size < LABELLED / 2
              ? "Click to zoom in."
              : "Click a cell for its cases, or a label for its class."}
        </Hint>
        {whole.size < ROOMY / 1.2 && (
          <>
            {zoomButton("Zoom in", <ZoomIn16Regular />, size >= ROOMY, () => zoomBy(size < 2 ? 4 : 2))}
            {zoomButton("Zoom out", <ZoomOut16Regular />, !zoom, () => zoomBy(0.5))}
            {zoomButton("Show all", <ZoomFit16Regular />, !zoom, () => setZoom(undefined))}
          </>
        )}
      </div>
    </>
  );
}

/** A heatmap that scrolls and zooms, and whose cells and labels can be picked by pointer or keyboard. */
export function Heatmap(props: HeatmapProps): ReactElement {
  const [frame, width] = useWidth(0);
  return <div ref={frame}>{width > 0 && <SizedHeatmap {...props} width={width} />}</div>;
}
