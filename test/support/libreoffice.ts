import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { readXlsx, writeXlsx } from "hucre/xlsx";
import { type SheetPlan, storable } from "../../src/workbook/sheet-plan";
import { findLibreOffice } from "./programs";

/** Rows from A1, in which a formula is `{ formula: "=..." }`; or a plan. */
type Sheet = readonly (readonly any[])[] | SheetPlan;

function toXlsxSheet([name, sheet]: [string, Sheet]) {
  const rows: any[][] = [];
  const cells = new Map();
  for (const { row, column, entries } of "blocks" in sheet ? sheet.blocks : [{ row: 0, column: 0, entries: sheet }])
    entries.forEach((line, down) =>
      line.forEach((given, across) => {
        const entry: any = storable(given);
        (rows[row + down] ??= [])[column + across] = entry?.formula ? null : entry;
        if (entry?.formula) cells.set(`${row + down},${column + across}`, { formula: entry.formula.slice(1) });
      }),
    );
  return { name, rows: Array.from(rows, (line) => Array.from(line ?? [], (cell) => cell ?? null)), cells };
}

/**
 * Calculates sheets in LibreOffice, an engine that knows nothing of this add-in, and gives their values by name.
 * A blank is null and an error is its text, such as "#DIV/0!". A run takes seconds, so put many sheets in one.
 */
export async function recalculate(sheets: Record<string, Sheet>): Promise<Record<string, any[][]>> {
  const folder = mkdtempSync(path.join(tmpdir(), "multiclass-"));
  try {
    const [given, calculated, profile] = ["book.xlsx", "out", "profile"].map((name) => path.join(folder, name));
    writeFileSync(given, await writeXlsx({ sheets: Object.entries(sheets).map(toXlsxSheet) }));
    const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", "--convert-to", "xlsx"];
    execFileSync(findLibreOffice(), [...options, "--outdir", calculated, given], { stdio: "pipe", timeout: 300_000 });
    const book = await readXlsx(new Uint8Array(readFileSync(path.join(calculated, "book.xlsx"))));
    return Object.fromEntries(book.sheets.map(({ name, rows }) => [name, rows]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
