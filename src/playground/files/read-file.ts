import { drive } from "../../cells/jobs/drive";
import { Refusal } from "../../core/refusal";
import { readBlob } from "../../taskpane/kit/read-blob";
import type { BookDraft } from "../workbook/book-draft";
import { MOST_FILE_BYTES, requireBytes } from "./limits";
import { readCsv } from "./read-csv";
import { readWorkbook } from "./read-xlsx";
import type { XlsxPacker } from "./xlsx-packer";

export const OPENED_TYPES = ".csv,.tsv,.txt,.xlsx,.xlsm";

export function titleOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*$/, "");
}

export async function readFile(file: File, packer: XlsxPacker): Promise<BookDraft> {
  requireBytes(file.size, MOST_FILE_BYTES, "It is");
  if (/\.xls[xm]$/i.test(file.name)) return drive(readWorkbook(await packer.unpack(file)));
  if (/\.(xls|xlsb|ods|numbers)$/i.test(file.name))
    throw new Refusal("Only CSV, TSV and xlsx files can be opened here: save it as one of those.");
  const text = await readBlob(file, "readAsText");
  if (text.includes("\0")) throw new Refusal("It is neither UTF-8 text nor named .xlsx: save it as CSV UTF-8 or xlsx.");
  // Unreadable letters would all become the same one, and different labels with them.
  const damaged = text.indexOf("\ufffd");
  if (damaged >= 0) {
    const line = text.slice(0, damaged).split(/\r\n?|\n/).length;
    throw new Refusal(`Line ${line} has a letter that is not in UTF-8: save the file as CSV UTF-8 or xlsx.`);
  }
  return drive(readCsv(text, titleOf(file.name)));
}
