import { type BestSplits, bestSplitsOf } from "../../cells/splits/best-splits";
import type { Work } from "../../core/work";
import { type Column, inputOf, type Source } from "../source/source";

/** The table of some features and a class column, with the best split of each feature. */
export function* splitsOf(source: Source, labels: Column, features: readonly Column[]): Work<BestSplits> {
  const table = yield* inputOf(source, "the table", features);
  return yield* bestSplitsOf(table, yield* inputOf(source, labels.name, [labels]));
}
