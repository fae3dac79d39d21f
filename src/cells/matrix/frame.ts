import { Refusal } from "../../core/refusal";
import { numberOf, type Value } from "../cell";
import { type Input, valueAt, widthOf } from "../input";
import { isBlankLabel } from "../labels/label";
import { type Banners, isCornerText, readCorner } from "./banners";
import { areNumericLabels, isText, Peeler, positions } from "./peeler";
import { isTotalLabel } from "./totals";

/** Where the counts of a table lie among its titles, banners and labels. */
export interface Frame {
  /** The input's rows and columns that hold counts. */
  readonly rows: number[];
  readonly columns: number[];
  readonly rowLabels?: (Value | null)[];
  readonly columnLabels?: (Value | null)[];
  /** The cell where the two edges of labels meet. */
  readonly corner?: Value | null;
  readonly banners: Banners;
}

const isClassText = (value: Value | null): value is Value =>
  isText(value) && !isTotalLabel(value) && !isBlankLabel(value);

function findLabels(peeler: Peeler, name: string): { onTop: boolean; atLeft: boolean } {
  const [corner, ...top] = peeler.row(peeler.rows[0]);
  const side = peeler.column(peeler.columns[0]).slice(1);
  const [textOnTop, textAtLeft] = [top.some(isClassText), side.some(isClassText)];
  const both = (has: boolean): { onTop: boolean; atLeft: boolean } => ({ onTop: has, atLeft: has });
  if (top.length === 0 || side.length === 0)
    return { onTop: isText(corner) && side.length > 0, atLeft: isText(corner) && top.length > 0 };
  if (isText(corner)) {
    if (isCornerText(corner) || textOnTop === textAtLeft) return both(true);
    // With text along one edge only, the corner is one of its labels unless the other edge ends in a total or a gap.
    return (textOnTop ? side : top).some(isText) ? both(true) : { onTop: textOnTop, atLeft: textAtLeft };
  }
  const hasText = top.some(isText) || side.some(isText);
  if (corner === null) {
    const isStray = hasText && [top, side].every((cells) => cells.filter(isText).length <= 1 && !isText(cells.at(-1)!));
    return both((hasText && !isStray) || areNumericLabels(top, side));
  }
  if (numberOf(corner) !== 0) return both(false);
  if (hasText) return both(top.some(isText) && side.some(isText));
  if (top.length === side.length && areNumericLabels(top, side))
    throw new Refusal(
      `The 0 in the corner of ${name} is ambiguous, since its first row and column could be labels or counts: clear the corner if they are labels, or add labels if they are counts.`,
    );
  return both(false);
}

/** The label at a place in a row or a column. "Total" may stand further out, level with the banner. */
function labelAt(place: number, cellAt: (at: number) => Value | null): Value | null {
  return cellAt(place) ?? positions(place).map(cellAt).find(isTotalLabel) ?? null;
}

/** Numbers alone have nothing around them, unless a 0 in the corner stands for the blank between numeric labels. */
function isBare({ cells }: Input): boolean {
  return cells[0][0] !== 0 && cells.every((row) => row.every((cell) => typeof cell === "number"));
}

export function findFrame(input: Input): Frame {
  if (isBare(input))
    return {
      rows: positions(input.cells.length),
      columns: positions(widthOf(input)),
      banners: { rows: [], columns: [] },
    };
  const peeler = new Peeler(input);
  peeler.dropBlankLines();
  peeler.peelCaptions();
  peeler.peelSideBanner();
  const cornerNamesColumns = peeler.peelRowsName();
  const { onTop, atLeft } = findLabels(peeler, input.name);
  const { rows, columns, banners } = peeler;
  const corner = onTop && atLeft ? valueAt(input, rows[0], columns[0]) : null;
  if (corner !== null && !cornerNamesColumns) {
    const said = readCorner(corner);
    banners.rows.push(...said.rows);
    banners.columns.push(...said.columns);
  }
  const [labelRow, labelColumn] = [onTop ? rows.shift()! : -1, atLeft ? columns.shift()! : -1];
  const rowLabels = atLeft ? rows.map((row) => labelAt(labelColumn, (at) => valueAt(input, row, at))) : undefined;
  const columnLabels = onTop
    ? columns.map((column) => labelAt(labelRow, (at) => valueAt(input, at, column)))
    : undefined;
  return { rows, columns, rowLabels, columnLabels, corner, banners };
}
