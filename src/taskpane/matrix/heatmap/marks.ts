import { seekCell } from "../../../core/confusion/confusion";
import type { Cells } from "./cells";
import { type Region, regionOf } from "./colors";
import { inView, type Layout } from "./layout";

/** No mark is smaller than this. Where cells are, a mark stands for the strongest in its square. */
const SMALLEST_MARK = 2.5;
const STRENGTHS = 16;
const REGIONS: readonly Region[] = ["tp", "fn", "fp", "tn"];

/** The squares of one colour, as level lines of thickness 1 on a grid of squares. */
interface Mark {
  readonly region: Region;
  readonly strength: number;
  readonly path: string;
}

/** The filled cells in view as a few SVG paths, one per colour, and the side of their squares in pixels. */
export function marksOf(cells: Cells, layout: Layout, chosen?: number): { side: number; marks: Mark[] } {
  const { confusion } = cells.study;
  const span = Math.ceil(SMALLEST_MARK / layout.size);
  const { rows, columns } = inView(cells, layout);
  const [left, right] = [columns[0], columns[columns.length - 1]].map((column) => Math.floor(column / span));
  /** A row of squares. A colour is its level of strength, and then its region, in one number; 0 is none. */
  const colors = new Uint8Array(right - left + 1);
  const paths: string[] = [];
  for (const row of rows) {
    const actual = cells.order[row];
    for (let at = seekCell(confusion, actual, 0); confusion.rows[at] === actual; at++) {
      const predicted = confusion.columns[at];
      const across = Math.floor(cells.places[predicted] / span) - left;
      if (across < 0 || across >= colors.length) continue;
      const level = Math.ceil(cells.strength(confusion.counts[at], actual, predicted) * STRENGTHS);
      if (level > Math.floor(colors[across] / REGIONS.length))
        colors[across] = level * REGIONS.length + REGIONS.indexOf(regionOf(actual, predicted, chosen));
    }
    if ((row + 1) % span > 0 && row < rows[rows.length - 1]) continue;
    for (let from = 0, to = 0; from < colors.length; from = to) {
      const color = colors[from];
      while (colors[to] === color) to++;
      if (color > 0) paths[color] = `${paths[color] ?? ""}M${left + from} ${Math.floor(row / span)}h${to - from}`;
    }
    colors.fill(0);
  }
  const marks = paths.flatMap((path, color) => ({
    region: REGIONS[color % REGIONS.length],
    // Tiny marks need more colour to be seen at all.
    strength: 0.25 + (0.75 * Math.floor(color / REGIONS.length)) / STRENGTHS,
    path,
  }));
  return { side: span * layout.size, marks };
}
