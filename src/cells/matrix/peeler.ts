import { numberOf, type Value } from "../cell";
import { type Input, valueAt, widthOf } from "../input";
import { labelKey } from "../labels/label";
import { heightInUse } from "../limits";
import { axisRole, bannerRole, type Banners, isCornerText } from "./banners";
import { isTotalLabel } from "./totals";

export function positions(count: number): number[] {
  const places = new Array<number>(count);
  for (let at = 0; at < count; at++) places[at] = at;
  return places;
}

export const isText = (value: Value | null): value is Value => value !== null && Number.isNaN(numberOf(value));

/** Peels the rows and columns that hold no counts off a table, from the outside in. */
export class Peeler {
  rows: number[];
  columns: number[];
  readonly banners: Banners = { rows: [], columns: [] };

  constructor(private readonly input: Input) {
    this.rows = positions(input.cells.length);
    this.columns = positions(widthOf(input));
  }

  row(row: number): (Value | null)[] {
    return this.columns.map((column) => valueAt(this.input, row, column));
  }

  column(column: number): (Value | null)[] {
    return this.rows.map((row) => valueAt(this.input, row, column));
  }

  /** Blank rows and columns go, unless they are the zero counts of a bare table. */
  dropBlankLines(): void {
    const isFilled = (row: number, column: number): boolean => valueAt(this.input, row, column) !== null;
    const rows = this.rows.filter((row) => this.columns.some((column) => isFilled(row, column)));
    const columns = this.columns.filter((column) => rows.some((row) => isFilled(row, column)));
    if (rows.length === 0) return;
    const [corner, ...top] = columns.map((column) => valueAt(this.input, rows[0], column));
    const side = rows.slice(1).map((row) => valueAt(this.input, row, columns[0]));
    const hasLabels = [corner, ...top, ...side].some(isText) || (corner === null && areNumericLabels(top, side));
    if (hasLabels) Object.assign(this, { rows, columns });
    else this.rows.length = heightInUse(this.rows.length, this.rows.indexOf(rows.at(-1)!) + 1);
  }

  /** A title or a banner: a few words that are not the labels of the first columns. */
  private isCaption(cells: readonly (Value | null)[]): boolean {
    const across = cells.slice(1).filter((cell) => cell !== null && !isTotalLabel(cell)) as Value[];
    if (across.length === 0)
      return isText(cells[0]) && !this.labelsBelow(this.row(this.rows[1]).slice(1)).has(labelKey(cells[0]));
    if (!across.every(isText)) return false;
    const texts = [...new Map(across.map((text) => [labelKey(text), text])).values()];
    const roles = new Set(texts.map(bannerRole));
    const isFew = roles.has(undefined) ? texts.length === 1 && cells.includes(null) : roles.size === texts.length;
    if (!isFew) return false;
    // Above a row of labels, "True" is a banner even where it is a class too.
    if (this.row(this.rows[1]).slice(2).some(isText)) return true;
    const sideLabels = this.labelsBelow(this.columns.slice(0, 2).flatMap((column) => this.column(column).slice(1)));
    return texts.every((text) => !sideLabels.has(labelKey(text)));
  }

  private labelsBelow(cells: readonly (Value | null)[]): Set<string> {
    return new Set(cells.filter(isText).map(labelKey));
  }

  peelCaptions(): void {
    while (this.rows.length > 1 && this.columns.length > 1) {
      const cells = this.row(this.rows[0]);
      const [first, ...rest] = this.row(this.rows[1]);
      // A labelled row of blank counts looks like a title, but is followed by more of its kind.
      const isBlankRow =
        cells.slice(1).every((cell) => cell === null) &&
        isText(first) &&
        !isCornerText(first) &&
        !rest.some(isText) &&
        rest.some((cell) => cell !== null);
      if (isBlankRow || !this.isCaption(cells)) break;
      const roles = cells
        .map((cell, at) => (cell === null ? undefined : at > 0 ? axisRole(cell) : bannerRole(cell)))
        .filter((role) => role !== undefined);
      if (new Set(roles).size === 2) this.banners.rows.push(roles[0]);
      else if (roles.length > 0 && cells.slice(1).some(isText)) this.banners.columns.push(roles[0]);
      else if (roles.length > 0 && /^\p{L}+(?: (?:class|label|value)\p{L}*)?:?$/iu.test(String(cells[0])))
        this.banners.columns.push(roles[0]);
      this.rows.shift();
    }
    this.dropBlankLines();
  }

  peelSideBanner(): void {
    if (this.columns.length < 2 || this.rows.length < 2) return;
    const cells = this.column(this.columns[0]).filter((cell) => cell !== null && !isTotalLabel(cell)) as Value[];
    if (new Set(cells.map(labelKey)).size !== 1 || !isText(cells[0])) return;
    const top = this.row(this.rows[0]);
    // Any other word is a banner only if the next column holds labels too.
    const isOverLabels = this.rows.length > 2 && top[0] === null && top[1] === null;
    if (!isOverLabels && this.labelsBelow(top.slice(1)).has(labelKey(cells[0]))) return;
    const role = isOverLabels ? axisRole(cells[0]) : bannerRole(cells[0]);
    if (role) this.banners.rows.push(role);
    if (role || isOverLabels) this.columns.shift();
  }

  /** pandas puts the name of the rows on a line of its own, under a corner that names the columns. */
  peelRowsName(): boolean {
    if (this.rows.length < 3) return false;
    const [name, ...rest] = this.row(this.rows[1]);
    const [corner, ...top] = this.row(this.rows[0]);
    if (!isText(name) || rest.some((cell) => cell !== null)) return false;
    const side = this.column(this.columns[0]).slice(2);
    const key = labelKey(name);
    if (this.labelsBelow([corner, ...top]).has(key) && !this.labelsBelow(side).has(key)) return false;
    const role = bannerRole(name);
    const across = new Set(top.map((label) => labelKey(label ?? "")));
    const areClassesBelow = !across.has(key) && side.every((label) => across.has(labelKey(label ?? "")));
    if (!role && !(isText(corner) && areClassesBelow)) return false;
    const columnRole = isText(corner) && !role && bannerRole(corner);
    if (role) this.banners.rows.push(role);
    if (columnRole) this.banners.columns.push(columnRole);
    this.rows.splice(1, 1);
    return true;
  }
}

/** Whether the first row and column are the same distinct numbers, though a PivotTable may lack some rows or columns. */
export function areNumericLabels(top: readonly (Value | null)[], side: readonly (Value | null)[]): boolean {
  // Totals may go without a label.
  const [across, down] = [top, side].map((cells) =>
    (cells.at(-1) === null ? cells.slice(0, -1) : cells).filter((cell) => !isText(cell)).map(numberOf),
  );
  const known = new Set(down);
  const areDistinct =
    known.size === down.length && new Set(across).size === across.length && ![...across, ...down].includes(NaN);
  const areNested = across.filter((label) => known.has(label)).length === Math.min(across.length, down.length);
  return down.length > 1 && across.length > 0 && areDistinct && areNested;
}
