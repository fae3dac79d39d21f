import { type Box, boxAddress, cellAddress } from "../../cells/address";
import type { Table, Value } from "../../cells/cell";
import { LONGEST_FORMULA } from "../../cells/limits";
import { formatCount } from "../../cells/wording";
import { Refusal } from "../../core/refusal";
import { boxOf } from "../../workbook/pieces";
import type { Chart, ColorScale, Entries, Entry, Picture, Placed, SheetPlan, Style } from "../../workbook/sheet-plan";
import type { Snapshot } from "../kit/picture";
import { type Called, callOf, type Operand, type Ranged } from "./operands";

export const HEADER_STYLE: Style = { bold: true, fill: "#e9f6ee", color: "#094624" };
export const METRIC_STYLE: Style = { numberFormat: "0.0000" };
/** For chances, which four decimals might show as 0. */
export const SMALL_STYLE: Style = { numberFormat: "[<0.0001]0.00E+00;0.0000" };

/** What is on the sheet: its cells, where they are, and how a later formula refers to them. */
export interface Written extends Ranged {
  readonly cells: Table;
  readonly box: Box;
}

interface Look {
  /** Whether the first row is a header. By default it is, in a table of several rows. */
  readonly hasHeader?: boolean;
}

const ROW_HEIGHT = 20;
const [NARROWEST, WIDEST, CHARACTER_WIDTH] = [64, 320, 8];
/** Only this many of a block's rows are looked at for its column widths and number formats. */
const LOOKED_AT_ROWS = 200;

const isFraction = (entry: Entry): boolean => typeof entry === "number" && !Number.isInteger(entry);

function requireShortFormula(entry: Entry): void {
  if (typeof entry === "object" && entry !== null && entry.formula.length > LONGEST_FORMULA)
    throw new Refusal(
      `A formula would pass Excel's ${formatCount(LONGEST_FORMULA)} characters: put its columns side by side, or insert values.`,
    );
}

/** Lays blocks out on a new sheet, one under the other, and formats them. */
export class SheetBuilder {
  /** Where the next block goes. */
  row = 0;
  column = 0;
  private readonly blocks: Placed[] = [];
  private readonly styles: { box: Box; style: Style }[] = [];
  private readonly colorScales: ColorScale[] = [];
  private readonly charts: Chart[] = [];
  private readonly pictures: Picture[] = [];
  private readonly widths: number[] = [];

  /** In a live sheet `call` writes formulas, and otherwise their values. */
  constructor(
    private readonly name: string,
    readonly isLive = false,
  ) {}

  private line(text: string, style: Style): void {
    this.style(this.put({ row: this.row++, column: this.column, entries: [[text]] }), style);
  }

  /** The sheet's title, and notes on where its numbers come from. */
  title(text: string, ...notes: readonly string[]): void {
    this.line(text, { bold: true, fontSize: 14 });
    for (const note of notes) this.note(note);
    this.row++;
  }

  heading(text: string): void {
    this.line(text, { bold: true, fontSize: 12 });
  }

  note(text: string): void {
    this.line(text, { italic: true, color: "#616161" });
  }

  /** Writes entries anywhere, unformatted. */
  put({ row, column, entries }: Placed): Box {
    for (const line of entries) line.forEach(requireShortFormula);
    this.blocks.push({ row, column, entries });
    return boxOf({ row, column, entries });
  }

  style(box: Box, style: Style): void {
    if (box.rowCount > 0 && box.columnCount > 0) this.styles.push({ box, style });
  }

  /** Shades counts from white to blue, light enough for black text. */
  heatmap(box: Box): void {
    this.colorScales.push({ box, low: "#ffffff", high: "#5aa2dc" });
  }

  /** Formats a block by the entries that it will show, and moves below it. */
  private finish(shown: Entries, { hasHeader = shown.length > 1 }: Look): Box {
    const box = boxOf({ row: this.row, column: this.column, entries: shown });
    const sample = shown.length > LOOKED_AT_ROWS ? [...shown.slice(0, LOOKED_AT_ROWS), ...shown.slice(-10)] : shown;
    const body = { ...box, row: box.row + Number(hasHeader), rowCount: box.rowCount - Number(hasHeader) };
    if (hasHeader) this.style({ ...box, rowCount: 1 }, HEADER_STYLE);
    for (let at = 0; at < box.columnCount; at++) {
      const column = box.column + at;
      const entries = sample.map((line) => line[at]);
      const longest = Math.max(...entries.map((entry) => (typeof entry === "string" ? entry.length : 0)));
      this.widths[column] = Math.max(this.widths[column] ?? 0, Math.min(WIDEST, 16 + CHARACTER_WIDTH * longest));
      // The first column of a headed table holds labels, which must show as they are.
      if ((at > 0 || !hasHeader) && entries.slice(Number(hasHeader)).some(isFraction))
        this.style({ ...body, column, columnCount: 1 }, METRIC_STYLE);
    }
    if (hasHeader) this.alignHeader(box, sample);
    this.row += box.rowCount + 1;
    return box;
  }

  /** Names stand over their numbers. Runs of columns share one style, so that a wide matrix needs few. */
  private alignHeader(box: Box, sample: Entries): void {
    const isNumeric = (at: number): boolean =>
      at > 0 && at < box.columnCount && sample.slice(1).some((line) => line[at] && typeof line[at] !== "string");
    for (let from = 1, to = 1; from < box.columnCount; from = ++to) {
      while (isNumeric(to) || sample[1]?.[to] === 0) to++;
      this.style({ ...box, column: box.column + from, rowCount: 1, columnCount: to - from }, { align: "right" });
    }
  }

  /** Values and native formulas. Formulas get no number format by themselves: `style` gives them one. */
  table(entries: Entries, look: Look = {}): Box {
    this.put({ row: this.row, column: this.column, entries });
    return this.finish(entries, look);
  }

  /** Values that a later `call` takes as an argument. `entries` are native formulas that give them, if there are any. */
  values(cells: Table, { entries = cells, ...look }: Look & Partial<Pick<Placed, "entries">> = {}): Written {
    this.put({ row: this.row, column: this.column, entries });
    const box = this.finish(cells, look);
    return { cells, box, text: boxAddress(box, true) };
  }

  /** The result of a `callOf`, as its formula or as its values. */
  result({ text, cells }: Called, look: Look = {}): Written {
    if (!this.isLive) return this.values(cells, look);
    this.put({ row: this.row, column: this.column, entries: [[{ formula: `=${text}` }]] });
    const box = this.finish(cells, look);
    const spills = box.rowCount * box.columnCount > 1;
    return { cells, box, text: cellAddress(box.row, box.column, true) + (spills ? "#" : "") };
  }

  /** An ML function's result, as its formula or as its values. */
  async call(name: string, ...operands: readonly Operand[]): Promise<Written> {
    return this.result(await callOf(name, ...operands));
  }

  /** Rows of a name and, beside it, a value or a `callOf` that gives one row. */
  facts(facts: readonly (readonly [name: string, fact: Value | Called])[]): Box {
    const shown = facts.map(([name, fact]) => [name, ...(typeof fact === "object" ? fact.cells[0] : [fact])]);
    const entries = facts.map(([name, fact], at) =>
      this.isLive && typeof fact === "object" ? [name, { formula: `=${fact.text}` }] : shown[at],
    );
    const box = this.put({ row: this.row, column: this.column, entries });
    this.finish(
      shown.map(([name]) => [name]),
      { hasHeader: false },
    );
    shown.forEach((line, at) => {
      const numbers = { row: box.row + at, column: box.column + 1, rowCount: 1, columnCount: line.length - 1 };
      if (line.some(isFraction)) this.style(numbers, METRIC_STYLE);
    });
    return box;
  }

  /** A native chart, at the place of the next block unless `row` and `column` say otherwise. */
  chart(chart: Omit<Chart, "row" | "column"> & Partial<Pick<Chart, "row" | "column">>): void {
    this.charts.push({ row: this.row, column: this.column, ...chart });
    if (chart.row === undefined) this.row += Math.ceil(chart.height / ROW_HEIGHT) + 1;
  }

  picture(snapshot: Snapshot, description: string): void {
    this.pictures.push({ ...snapshot, description, row: this.row, column: this.column });
    this.row += Math.ceil(snapshot.height / ROW_HEIGHT) + 1;
  }

  /** Goes on at `row`, to the right of all that is there. Long tables go side by side, so that a spill can grow. */
  moveRight(row: number): void {
    this.row = row;
    this.column = this.widths.length + 1;
  }

  /** Keeps so many pixels free to the right of all that is there, for a chart, and gives their first column. */
  reserve(width: number): number {
    const column = this.widths.length + 1;
    this.widths[column + Math.ceil(width / NARROWEST) - 2] = NARROWEST;
    return column;
  }

  plan(): SheetPlan {
    const { name, blocks, styles, colorScales, charts, pictures } = this;
    const columnWidths = Array.from(this.widths.slice(0, 60), (width) => Math.max(width ?? 0, NARROWEST));
    return { name, blocks, styles, colorScales, charts, pictures, columnWidths };
  }
}
