import { filledOut, leanOf } from "../../core/tree/lean";
import { nodeCount, type Tree } from "../../core/tree/tree";
import type { Work } from "../../core/work";
import type { Table } from "../cell";
import { LONGEST_CELL_TEXT } from "../limits";
import type { Schema } from "../models/schema";
import type { Stored } from "../models/stored";
import { nodeTableWidth, readNodeTable, writeNodeTable } from "./node-table";
import { PACKED_TITLE, readPacked, writePacked } from "./packed";

/** These keep a table within Excel's 5 MB for a result. */
const MOST_TABLE_CELLS = 500_000;
const MOST_TABLE_TEXT = 2_000_000;

function fitsRange(table: Table): boolean {
  let length = 0;
  for (const row of table)
    for (const cell of row) {
      if (typeof cell === "string" && cell.length > LONGEST_CELL_TEXT) return false;
      length += typeof cell === "string" ? cell.length : Number.isInteger(cell) ? 0 : 12;
    }
  return length <= MOST_TABLE_TEXT;
}

/** One tree as a table, or packed if no range could hold that. */
export function writeTree(tree: Tree, schema: Schema): Table {
  const table = nodeCount(tree) * nodeTableWidth(schema) <= MOST_TABLE_CELLS && writeNodeTable(tree, schema);
  return table && fitsRange(table) ? table : writePacked([leanOf(tree)]);
}

export function* readTree(stored: Stored, schema: Schema): Work<Tree> {
  if (stored.text(0, 0) !== PACKED_TITLE) return yield* readNodeTable(stored, schema);
  const [lean] = yield* readPacked(stored, schema, true);
  return filledOut(lean);
}
