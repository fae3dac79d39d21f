import { Refusal } from "../core/refusal";
import { Store } from "../taskpane/kit/store";
import { exampleBook } from "./example";
import { readFile, titleOf } from "./files/read-file";
import { bookToSave } from "./files/write-xlsx";
import { XlsxPacker } from "./files/xlsx-packer";
import type { Spreadsheet } from "./spreadsheet";
import { type BookDraft, loadBook } from "./workbook/book-draft";
import { onUserChange } from "./workbook/events";

export interface Notice {
  readonly intent: "info" | "error";
  readonly title: string;
  readonly text: string;
}

export interface SessionState {
  readonly title: string;
  readonly isChanged: boolean;
  /** What is under way, such as "Opening a.csv". */
  readonly activity?: string;
  readonly notice?: Notice;
  /** A file that has been read, and waits for the user to say what becomes of their changes. */
  readonly waiting?: { readonly name: string; readonly draft: BookDraft };
}

function download(bytes: Uint8Array, name: string): void {
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The open workbook: what it is called, whether it has unsaved changes, and the opening and saving of files. */
export class Session extends Store<SessionState> {
  private readonly packer = new XlsxPacker();
  /** The user can go on editing while a file is written. */
  private changeCount = 0;

  constructor(private readonly spreadsheet: Spreadsheet) {
    super({ title: "Example", isChanged: false });
  }

  async start(): Promise<void> {
    await loadBook(this.spreadsheet, exampleBook());
    onUserChange(this.spreadsheet, () => {
      this.changeCount++;
      if (!this.state.isChanged) this.update({ isChanged: true });
    });
  }

  hasUnsavedWork(): boolean {
    return this.state.isChanged || this.spreadsheet.api.getActiveWorkbook()?.isCellEditing() === true;
  }

  /** `file` may be fetched only now, and may refuse to be. */
  async open(name: string, file: () => File | Promise<File>): Promise<void> {
    await this.attempt(`Opening ${name}`, `${name} was not opened.`, async () =>
      this.show(name, await readFile(await file(), this.packer)),
    );
  }

  async answer(choice: "save" | "discard" | "cancel"): Promise<void> {
    const { waiting } = this.state;
    this.update({ waiting: undefined });
    if (!waiting || choice === "cancel" || (choice === "save" && !(await this.save()))) return;
    const { name, draft } = waiting;
    await this.attempt(`Opening ${name}`, `${name} was not opened.`, () =>
      this.show(name, draft, choice === "discard"),
    );
  }

  save(): Promise<boolean> {
    return this.attempt("Saving", "The workbook was not saved.", async () => {
      const book = await bookToSave(this.spreadsheet);
      const { changeCount } = this;
      download(await this.packer.pack(book), `${this.state.title}.xlsx`);
      this.update({ isChanged: this.changeCount > changeCount });
    });
  }

  dismissNotice(): void {
    this.update({ notice: undefined });
  }

  private async show(name: string, draft: BookDraft, discardsChanges = false): Promise<void> {
    const mayReplace = (): boolean => discardsChanges || !this.state.isChanged;
    if (!(await loadBook(this.spreadsheet, draft, mayReplace))) return this.update({ waiting: { name, draft } });
    const text = draft.notes.join(" ");
    const notice = text ? ({ intent: "info", title: `Opened ${name}.`, text } as const) : undefined;
    this.update({ title: titleOf(name), isChanged: false, notice });
  }

  /** Runs one job at a time, and turns its failure into a notice. */
  private async attempt(activity: string, failure: string, job: () => Promise<void>): Promise<boolean> {
    const refuse = (text: string): false => (this.update({ notice: { intent: "error", title: failure, text } }), false);
    if (this.state.activity) return refuse(`${this.state.activity} is not finished: try again in a moment.`);
    this.update({ activity, notice: undefined });
    try {
      await job();
      return true;
    } catch (error) {
      return refuse(error instanceof Refusal ? error.message : `Something unexpected went wrong: ${error}`);
    } finally {
      this.update({ activity: undefined });
    }
  }
}
