import type { Work } from "../../core/work";

const ITEMS_PER_PAUSE = 256;

/** A list that may be as long as a sheet, made with pauses. */
export function* listing<Item>(count: number, itemAt: (index: number) => Item): Work<Item[]> {
  const items = new Array<Item>(count);
  for (let at = 0; at < count; at++) {
    items[at] = itemAt(at);
    if ((at + 1) % ITEMS_PER_PAUSE === 0) yield at / count;
  }
  return items;
}
