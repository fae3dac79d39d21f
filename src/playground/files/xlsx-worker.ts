// The entry of dist/playground/xlsx-worker.js. hucre reads or writes a file in one go, which takes seconds for a large one.
import { unzipSync } from "fflate";
import { readXlsx, type Workbook, type WriteOptions, writeXlsx } from "hucre/xlsx";
import { Refusal } from "../../core/refusal";
import { MOST_UNPACKED_BYTES, requireBytes, requireCells } from "./limits";
import { type Book, type Part, partsOf, withPart } from "./xlsx-parts";

/** A file to read; or the parts of a workbook, and then the word to write it. */
export type Request = Blob | Part | "write";

/** The parts of the workbook that was read, if any, and then how it ended. */
export type Reply = Part | { bytes?: Uint8Array } | { failure: string; isRefusal: boolean };

async function unpack(bytes: Uint8Array): Promise<Workbook> {
  try {
    let size = 0;
    // The filter sees each part's size before anything is unpacked.
    unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), false) });
    requireBytes(size, MOST_UNPACKED_BYTES, "It unpacks to");
    return await readXlsx(bytes, { readStyles: true });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `It is damaged, has a password, or is not an xlsx workbook (${(error as Error).message}): save it again from Excel, as xlsx or CSV.`,
    );
  }
}

const reply = (news: Reply): void => self.postMessage(news);

async function read(file: Blob): Promise<void> {
  const book = await unpack(new Uint8Array(await file.arrayBuffer()));
  const countFilled = (count: number, values: unknown[]): number => count + values.filter((it) => it !== null).length;
  requireCells(book.sheets.reduce((count, { rows }) => rows.reduce(countFilled, count), 0));
  for (const part of partsOf(book)) reply(part);
  reply({});
}

let received: Book | undefined;

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  try {
    const book = received;
    received = undefined;
    if (request instanceof Blob) await read(request);
    else if (request === "write") reply({ bytes: await writeXlsx(book as WriteOptions) });
    else received = withPart(book, request);
  } catch (error) {
    reply({ failure: (error as Error).message, isRefusal: error instanceof Refusal });
  }
};
