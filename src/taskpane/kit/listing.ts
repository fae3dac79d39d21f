import type { Work } from "../../core/work";

const ITEMS_PER_PAUSE = 32;

/** A loop that may be as long as a sheet, with pauses. */
export function* looping(count: number, visit: (index: number) => void): Work<void> {
  for (let at = 0; at < count; at++) {
    visit(at);
    if ((at + 1) % ITEMS_PER_PAUSE === 0) yield at / count;
  }
}

/** The same, for a list of what each turn gives. */
export function* listing<Item>(count: number, itemAt: (index: number) => Item): Work<Item[]> {
  const items = new Array<Item>(count);
  yield* looping(count, (at) => (items[at] = itemAt(at)));
  return items;
}
