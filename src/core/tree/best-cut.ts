import type { Criterion } from "../impurity/split";
import type { Dataset } from "../learners/learner";
import type { Work } from "../work";
import { Cases } from "./cases";
import { leaf } from "./draft";
import { ROUNDING } from "./grow/parts";
import { fractionalCuts } from "./grow/numeric-cuts";
import { Orders } from "./grow/orders";
import { rankColumn } from "./grow/ranks";
import { View } from "./grow/splitter";
import { atMidpoint } from "./grow/thresholds";
import { partsFor } from "./learners/tree-learner";
import { weightOf } from "./tally";

/** The best midpoint of a numeric feature over all rows, and the lowest of equals; undefined if its values are alike. */
export function* bestCut(data: Dataset, feature: number, by: Criterion): Work<number | undefined> {
  const cases = new Cases(data);
  const end = cases.rows.length;
  yield 0;
  const ranked = [rankColumn(data.columns[feature])];
  yield 0.5;
  const values = cases.count(cases.rows, 0, end);
  const view = new View(cases, ranked, partsFor(by, data.rowCount).criterion, ROUNDING);
  view.turnTo(leaf(weightOf(values), values), 0);
  if (!view.show(cases, new Orders(cases, ranked).sorted(0, 0, end), 0, end)) return undefined;
  yield 0.7;
  const rules = { place: atMidpoint, leastWeight: () => 0, isPenalised: false, isByRatio: by === "gain ratio" };
  return fractionalCuts(rules)(view)?.test.threshold;
}
