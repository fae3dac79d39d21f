import { textOf } from "../../cells/cell";
import { countClassCodes, readLabels } from "../../cells/labels/read-labels";
import { readDistributions, readSplitCounts } from "../../cells/splits/read-counts";
import { mergeBranches } from "../../core/impurity/split";
import { atProgress, type Work } from "../../core/work";
import type { Column, Source } from "../source/source";
import { countsExplanations, splitExplanations } from "../why/entropy-explanations";
import { type Explanation, gathering } from "../why/explanation";
import { splitsOf } from "./splits-of";

/** Nobody works a longer table, or a split with more branches, by hand. */
const MOST_EXPLAINED = 50;

export function* explainCounts({ input }: Source): Work<Explanation[]> {
  const { counts, names } = readDistributions(input);
  if (counts.length === 1) return countsExplanations(counts[0], "");
  return yield* gathering([
    ...counts
      .slice(0, MOST_EXPLAINED)
      .map((row, at) => () => countsExplanations(row, `of ${textOf(names?.[at] ?? `row ${at + 1}`)}`)),
    () => countsExplanations(mergeBranches(counts), "of all rows together"),
    () => splitExplanations(readSplitCounts(input), "of the rows as a split"),
  ]);
}

export function* explainLabels(source: Source, labels: Column, features: readonly Column[]): Work<Explanation[]> {
  const { classes, codes } = readLabels([labels.line], { start: source.start });
  const splits = features.length > 0 ? yield* atProgress(splitsOf(source, labels, features), 0) : undefined;
  const candidates = splits?.candidates.slice(0, MOST_EXPLAINED) ?? [];
  return yield* gathering([
    () => countsExplanations(countClassCodes(codes[0], classes.length), `of ${labels.name}`),
    ...candidates.map(
      ({ attribute, split }) =>
        () =>
          splitExplanations(split, `of ${attribute}`),
    ),
    ...candidates.flatMap(({ attribute, values, split }) =>
      split.branches
        .slice(0, MOST_EXPLAINED)
        .map((branch, at) => () => countsExplanations(branch, `of ${attribute}: ${textOf(values[at])}`)),
    ),
  ]);
}
