/** The bytes that a cell takes as JSON, with its comma, on its way to or from Excel. */
export function cellBytes(cell: unknown): number {
  // Most cells of a large matrix are single digits.
  if (typeof cell === "number") return cell >= 0 && cell < 10 && Number.isInteger(cell) ? 2 : String(cell).length + 1;
  if (typeof cell === "string" && /^[ !#-[\]-~]*$/.test(cell)) return cell.length + 3;
  const json = JSON.stringify(cell ?? null);
  // UTF-8 takes up to three bytes for each unit outside ASCII.
  return json.length + 1 + 2 * (json.length - json.replace(/[\u0080-\uffff]+/g, "").length);
}

/** At least `cellBytes`, without the cost of spelling a number out. */
export function mostCellBytes(cell: unknown): number {
  return typeof cell === "number" ? 26 : cellBytes(cell);
}

/** The bytes of rows. Counting stops once it has passed `most`. */
export function payloadBytes(rows: readonly (readonly unknown[])[], most = Infinity, bytesOf = cellBytes): number {
  let bytes = 1;
  for (let down = 0; down < rows.length && bytes <= most; down++) {
    const row = rows[down];
    bytes += 2;
    for (let across = 0; across < row.length; across++) bytes += bytesOf(row[across]);
  }
  return bytes;
}
