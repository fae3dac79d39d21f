import { BooleanNumber, type IWorksheetData } from "@univerjs/presets";
import { strFromU8, strToU8 } from "fflate";
import type { SheetImage } from "hucre";
import type { ConditionalRule, Sheet, Workbook, WriteSheet } from "hucre/xlsx";
import { boxAddress, parseBox } from "../../cells/address";
import type { Decorations } from "../workbook/decorations";
import { hexColor } from "./xlsx-styles";

/** A file gives a column's width in digits, and a row's height in points. */
const PIXELS_PER_DIGIT = 7;
const PIXELS_PER_POINT = 4 / 3;

type Stop = NonNullable<ConditionalRule["colorScale"]>["cfvo"][number];

export function layoutFromXlsx(sheet: Sheet): Partial<IWorksheetData> {
  const { columns = [], rowDefs = [], merges = [], freezePane } = sheet;
  const [xSplit, ySplit] = [freezePane?.columns ?? 0, freezePane?.rows ?? 0];
  const hiding = (hidden?: boolean): BooleanNumber => (hidden ? BooleanNumber.TRUE : BooleanNumber.FALSE);
  return {
    hidden: hiding(sheet.hidden || sheet.veryHidden),
    columnData: { ...columns.map((it) => ({ w: it?.width && it.width * PIXELS_PER_DIGIT, hd: hiding(it?.hidden) })) },
    rowData: Object.fromEntries(
      [...rowDefs].map(([row, { height, hidden }]) => [
        row,
        { h: height && height * PIXELS_PER_POINT, hd: hiding(hidden) },
      ]),
    ),
    mergeData: merges.map((it) => ({
      startRow: it.startRow,
      endRow: it.endRow,
      startColumn: it.startCol,
      endColumn: it.endCol,
    })),
    freeze: { xSplit, ySplit, startRow: ySplit || -1, startColumn: xSplit || -1 },
  };
}

export function layoutToXlsx({ hidden, columnData, rowData, mergeData, freeze }: IWorksheetData): Partial<WriteSheet> {
  const columnCount = Object.keys(columnData).reduce((count, column) => Math.max(count, Number(column) + 1), 0);
  return {
    hidden: Boolean(hidden),
    columns: Array.from({ length: columnCount }, (_, column) => {
      const { w, hd } = columnData[column] ?? {};
      return { width: w && w / PIXELS_PER_DIGIT, hidden: Boolean(hd) };
    }),
    rowDefs: new Map(
      Object.entries(rowData).map(([row, it]) => [
        +row,
        { height: it?.h && it.h / PIXELS_PER_POINT, hidden: Boolean(it?.hd) },
      ]),
    ),
    merges: mergeData.map((it) => ({
      startRow: it.startRow,
      endRow: it.endRow,
      startCol: it.startColumn,
      endCol: it.endColumn,
    })),
    freezePane: freeze.xSplit || freeze.ySplit ? { rows: freeze.ySplit, columns: freeze.xSplit } : undefined,
  };
}

export function decorationsFromXlsx({ conditionalRules = [], images = [] }: Sheet): Decorations {
  return {
    colorScales: conditionalRules.flatMap(({ range, colorScale }) => {
      if (!colorScale?.colors.every(Boolean)) return [];
      const stops = colorScale.cfvo.map(({ type, value }, at) => ({
        type,
        value: Number(value ?? 0),
        color: `#${colorScale.colors[at].slice(-6)}`,
      }));
      return range.split(" ").map((address) => ({ box: parseBox(address), stops }));
    }),
    pictures: images.map(({ data, type, anchor: { from, to = from }, width, height, altText = "" }) => ({
      url: `data:image/${type === "svg" ? "svg+xml" : type};base64,${btoa(strFromU8(data, true))}`,
      row: from.row,
      column: from.col,
      width: width ?? 64 * (to.col - from.col + 1),
      height: height ?? 20 * (to.row - from.row + 1),
      description: altText,
    })),
  };
}

export function decorationsToXlsx({ colorScales, pictures }: Decorations): Partial<WriteSheet> {
  return {
    conditionalRules: colorScales.map(({ box, stops }, at) => ({
      type: "colorScale",
      priority: at + 1,
      range: boxAddress(box),
      colorScale: {
        cfvo: stops.map(
          ({ type, value }) => ({ type, value: /min|max/.test(type) ? undefined : String(value) }) as Stop,
        ),
        colors: stops.map(({ color }) => `FF${hexColor(color)}`),
      },
    })),
    images: pictures.flatMap(({ url, row, column, width, height, description }) => {
      const [start, type] = /^data:image\/(\w+).*?;base64,/.exec(url) ?? [];
      if (!start) return [];
      const data = strToU8(atob(url.slice(start.length)), true);
      const anchor = { from: { row, col: column } };
      return { data, type: type as SheetImage["type"], anchor, width, height, altText: description };
    }),
  };
}

function hasCellWith({ cells }: Sheet, part: "comment" | "hyperlink"): boolean {
  for (const cell of cells?.values() ?? []) if (cell[part]) return true;
  return false;
}

/** A note on what a file has that the embedded spreadsheet has no place for. */
export function partsLeftOut({ sheets }: Workbook): string[] {
  const parts: Record<string, (sheet: Sheet) => unknown> = {
    charts: (sheet) => sheet.charts?.length,
    "pivot tables": (sheet) => sheet.pivotTables?.length,
    "table styles": (sheet) => sheet.tables?.length,
    filters: (sheet) => sheet.autoFilter,
    "validation rules": (sheet) => sheet.dataValidations?.length,
    "conditional formats other than colour scales": (sheet) => sheet.conditionalRules?.some((it) => !it.colorScale),
    "text boxes": (sheet) => sheet.textBoxes?.length,
    comments: (sheet) => hasCellWith(sheet, "comment"),
    links: (sheet) => hasCellWith(sheet, "hyperlink"),
  };
  const found = Object.keys(parts).filter((part) => sheets.some(parts[part]));
  if (found.length === 0) return [];
  return [`Its ${new Intl.ListFormat("en-GB").format(found)} are not shown here, and a saved copy will not have them.`];
}
