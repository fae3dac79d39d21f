import { MOST_PAYLOAD_BYTES } from "../cells/limits";
import { mostCellBytes, payloadBytes } from "../cells/payload";
import { Refusal } from "../core/refusal";

/** office.js splits an oversized request of small results by itself, but tries large ones together for ever. */
const LARGE_BYTES = 50_000;

/** office.js gathers results for up to two seconds before it sends them. */
const GATHERING_MILLISECONDS = 2_500;

/** The large results that may share one request: their bytes, and when the last of them is handed over. */
let shipment = { bytes: 0, time: -Infinity };

function delayFor(bytes: number): number {
  const now = Date.now();
  const sent = shipment.time + GATHERING_MILLISECONDS;
  const isNew = now >= sent || shipment.bytes + bytes > MOST_PAYLOAD_BYTES;
  shipment = { bytes: (isNew ? 0 : shipment.bytes) + bytes, time: Math.max(now, isNew ? sent : shipment.time) };
  return shipment.time - now;
}

/** Hands over a result so that no request exceeds 5 MB, which leaves its cells #BUSY! (OfficeDev/office-js#2786). */
export function deliver<Rows extends unknown[][]>(rows: Rows): Rows | Promise<Rows> {
  if (payloadBytes(rows, LARGE_BYTES, mostCellBytes) < LARGE_BYTES) return rows;
  const bytes = payloadBytes(rows, MOST_PAYLOAD_BYTES);
  if (bytes > MOST_PAYLOAD_BYTES)
    throw new Refusal(
      "The result takes more than the 5 MB that Excel accepts from a formula: spread the data over several formulas, or insert values from the task pane.",
    );
  const delay = bytes < LARGE_BYTES || typeof Office === "undefined" ? 0 : delayFor(bytes);
  return delay === 0 ? rows : new Promise((resolve) => setTimeout(resolve, delay, rows));
}
