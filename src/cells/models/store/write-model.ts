import { Refusal } from "../../../core/refusal";
import { SHEET_COLUMNS } from "../../address";
import { type Table, toSheetDigits, type Value } from "../../cell";
import { MOST_PAYLOAD_BYTES } from "../../limits";
import { payloadBytes } from "../../payload";
import { methodOf } from "../model";
import type { Training } from "../training";
import { writeHead } from "./head";
import { seal } from "./seal";

/** Two quotes and a comma. */
const BLANK_BYTES = 3;

/** The size of rows on their way to Excel, where they are JSON, and padded to a rectangle. */
function paddedBytes(rows: Table, width: number): number {
  return rows.reduce((bytes, row) => bytes + (width - row.length) * BLANK_BYTES, payloadBytes(rows));
}

function toSheetValue(value: Value): Value {
  return typeof value === "number" ? toSheetDigits(value) : value;
}

/** A fit as the cells of a stored model. One that no range could hold is refused, with the way to shrink it. */
export function writeModel(training: Training, fit: unknown): Table {
  const method = methodOf(training);
  const body = method.write(fit, training.table.schema).map((row) => row.map(toSheetValue));
  const rows = [...writeHead(training), ...body];
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const wayOut = `${method.shrink}; or train and predict in the task pane, which needs no range`;
  if (width > SHEET_COLUMNS) throw new Refusal(`The model would be wider than a sheet: ${wayOut}.`);
  const bytes = paddedBytes(rows, width);
  if (bytes > MOST_PAYLOAD_BYTES)
    throw new Refusal(
      `The model would take ${Math.ceil(bytes / 1e5) / 10} MB, and Excel passes 5 MB at most: ${wayOut}.`,
    );
  return seal(training.method, training.strategy, rows);
}
