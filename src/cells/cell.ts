import { POWERS_OF_TEN } from "../core/powers-of-ten";

/** What a filled cell can hold, and so also what a class can be called. */
export type Value = string | number | boolean;

/** An error, a formatted number or an entity, in any of the shapes that Excel sends. */
export interface RichCell {
  readonly type?: string;
  readonly code?: string;
  readonly basicType?: string;
  readonly basicValue?: Value;
}

/** A cell as it arrives. A blank is null or "". */
export type Cell = Value | RichCell | null;

export type Grid = readonly (readonly Cell[])[];

/** Cells on their way out. NaN or an infinity stands for an undefined value, and "" for a blank. */
export type Table = Value[][];

export function errorCell(code: string): RichCell {
  return { type: "Error", code };
}

/** The error that a cell shows, such as "#N/A", or undefined if it shows none. */
export function errorOf(cell: Cell): string | undefined {
  if (typeof cell !== "object" || cell === null) return undefined;
  const isError = cell.type === "Error" || cell.basicType === "Error" || cell.basicValue === undefined;
  return isError ? String(cell.code ?? cell.basicValue ?? "an error") : undefined;
}

const INVISIBLE = /[\u200b\u2060\ufeff\u200e\u200f]/g;

/** Text without the spaces around it, and without the differences that nobody can see. */
export function tidy(text: string): string {
  const mayDiffer = /[^ -~]|^ | $| {2}/.test(text);
  return mayDiffer ? text.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().normalize("NFC") : text;
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A number, or a number or percentage stored as text; NaN for anything else. */
export function numberOf(value: Value | null): number {
  if (typeof value === "number") return value;
  if (typeof value !== "string") return NaN;
  if (DECIMAL.test(value)) return Number.isFinite(+value) ? +value : NaN;
  const text = value.trim().replace(INVISIBLE, "").replace("−", "-");
  const isPercent = text.endsWith("%");
  const digits = isPercent ? text.slice(0, -1).trimEnd() : text;
  const number = DECIMAL.test(digits) ? Number(digits) / (isPercent ? 100 : 1) : NaN;
  return Number.isFinite(number) ? number : NaN;
}

export function isNumber(value: Value | null): boolean {
  return !Number.isNaN(numberOf(value));
}

/** A number as it is after passing through a file or a clipboard that keeps Excel's 15 digits. */
export function toSheetDigits(number: number): number {
  if (Math.abs(number) < 1e15 && Number.isInteger(number)) return number;
  // Scaling by an exact power of ten is many times quicker than text, and gives the same unless it lands near a half.
  const unit = POWERS_OF_TEN[14 - Math.floor(Math.log10(Math.abs(number)))];
  const digits = Math.round(number * unit);
  const isSure = Math.abs(digits - number * unit) < 0.4 && Math.abs(digits) > 1e14 && Math.abs(digits) < 1e15;
  return isSure ? digits / unit : Number(number.toPrecision(15));
}

/** A value as a cell shows it. */
export function textOf(value: Value): string {
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value);
}
