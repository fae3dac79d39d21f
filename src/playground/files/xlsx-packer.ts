import type { Workbook, WriteOptions } from "hucre/xlsx";
import { nextTask } from "../../cells/jobs/drive";
import { Refusal } from "../../core/refusal";
import { type Book, partsOf, withPart } from "./xlsx-parts";
import type { Reply, Request } from "./xlsx-worker";

/** Reads and writes xlsx files in a worker, one at a time. */
export class XlsxPacker {
  /** It starts with the page, so that saving still works once the server has been stopped. */
  private readonly worker = new Worker("playground/xlsx-worker.js");
  private readonly loadFailure = new Promise<Reply>((resolve) => {
    const failure = "The page did not load in full: copy any cells that you need, and reload it.";
    this.worker.onerror = () => resolve({ failure, isRefusal: true });
  });

  async unpack(file: Blob): Promise<Workbook> {
    return (await this.ask([file])).book as Workbook;
  }

  async pack(book: WriteOptions): Promise<Uint8Array> {
    return (await this.ask([...partsOf(book as Book), "write"])).bytes!;
  }

  private async ask(requests: readonly Request[]): Promise<{ book?: Book; bytes?: Uint8Array }> {
    let book: Book | undefined;
    const ending = new Promise<Reply>((resolve) => {
      this.worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if ("book" in reply || "sheet" in reply) book = withPart(book, reply);
        else resolve(reply);
      };
    });
    for (const request of requests) {
      this.worker.postMessage(request);
      await nextTask();
    }
    const reply = await Promise.race([ending, this.loadFailure]);
    // The listener would keep the workbook in memory.
    this.worker.onmessage = null;
    if ("failure" in reply) throw new (reply.isRefusal ? Refusal : Error)(reply.failure);
    return { book, ...reply };
  }
}
