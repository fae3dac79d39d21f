interface Sheet {
  rows?: unknown[][];
  cells?: Map<string, unknown>;
}

/** A workbook of hucre's, read or to be written. */
export interface Book {
  sheets: Sheet[];
}

/** A workbook without its cells, and then those in bands. Copying a whole one to or from a worker would block the page. */
export type Part = { book: Book } | { sheet: number; rows?: unknown[][]; cells?: [string, unknown][] };

const VALUES_PER_PART = 50_000;
/** A cell with its style is some ten objects. */
const CELLS_PER_PART = 2000;

function* batches<Item>(items: Iterable<Item>, most: number, sizeOf: (item: Item) => number): Generator<Item[]> {
  let [batch, size] = [[] as Item[], 0];
  for (const item of items) {
    batch.push(item);
    if ((size += sizeOf(item)) < most) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

export function* partsOf(book: Book): Generator<Part> {
  yield { book: { ...book, sheets: book.sheets.map((sheet) => ({ ...sheet, rows: [], cells: new Map() })) } };
  for (const [sheet, { rows = [], cells = [] }] of book.sheets.entries()) {
    for (const band of batches(rows, VALUES_PER_PART, (row) => 1 + row.length)) yield { sheet, rows: band };
    for (const band of batches(cells, CELLS_PER_PART, () => 1)) yield { sheet, cells: band };
  }
}

/** Adds a part to the workbook that the earlier parts gave. */
export function withPart(book: Book | undefined, part: Part): Book {
  if ("book" in part) return part.book;
  const { rows, cells } = book!.sheets[part.sheet];
  for (const row of part.rows ?? []) rows!.push(row);
  for (const [place, cell] of part.cells ?? []) cells!.set(place, cell);
  return book!;
}
