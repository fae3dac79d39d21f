import { seededRandom } from "../../../../src/core/random";
import { Cases } from "../../../../src/core/tree/cases";
import { leaf, NO_VALUES } from "../../../../src/core/tree/draft";
import { Orders } from "../../../../src/core/tree/grow/orders";
import { rankColumn } from "../../../../src/core/tree/grow/ranks";
import { Runs } from "../../../../src/core/tree/grow/runs";
import { Walk } from "../../../../src/core/tree/walk";
import { datasetOf, times } from "../../boosting/datasets";

test.each([
  ["few categories and classes", 6, 3],
  ["too many of both for a table", 400, 300],
])("runs hold each category's class weights, with %s", (_, categoryCount, classCount) => {
  const random = seededRandom(1);
  const column = times(2000, () => (random.share() < 0.1 ? NaN : random.below(categoryCount)));
  const labels = times(2000, () => random.below(classCount));
  const cases = new Cases(datasetOf([column], labels, { categoryCounts: [categoryCount] }));
  const ranked = rankColumn(cases.data.columns[0]);
  const walk = new Walk(cases, leaf(0, NO_VALUES), 500, 1500);
  walk.countNode();
  const runs = new Runs(walk, new Orders(cases, [ranked]));
  // The second filling must find nothing left of the first.
  runs.fill(ranked);
  runs.fill(ranked);

  const expected = {};
  for (let row = 500; row < 1500; row++) {
    const counts = (expected[column[row]] ??= {});
    counts[labels[row]] = (counts[labels[row]] ?? 0) + 1;
  }
  const found = times(runs.count, (run) => {
    const places = times(runs.starts[run + 1] - runs.starts[run], (at) => runs.starts[run] + at);
    const counts = Object.fromEntries(places.map((at) => [runs.classes[at], runs.amounts[at]]));
    return [ranked.values[runs.ranks[run]] ?? NaN, counts];
  });
  expect(Object.fromEntries(found)).toEqual(expected);
  expect(runs.knownCount).toBe(runs.count - 1);
  expect(runs.weights.subarray(0, runs.count)).toEqual(Float64Array.from(runs.rowCounts.subarray(0, runs.count)));
});
