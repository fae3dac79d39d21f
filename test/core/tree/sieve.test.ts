import { seededRandom } from "../../../src/core/random";
import { entropyCriterion } from "../../../src/core/tree/grow/criterion";
import { makeId3 } from "../../../src/core/tree/learners/id3";
import { treeLearner } from "../../../src/core/tree/learners/tree-learner";
import { addPrediction } from "../../../src/core/tree/predict";
import { sieveRows } from "../../../src/core/tree/sieve";
import { sumPredictions } from "../../../src/core/tree/sum-predictions";
import { finish } from "../../../src/core/work";
import { datasetOf, fitOf, mixedTable, times } from "../boosting/datasets";

function oneByOne(trees, rows) {
  const totals = new Float64Array(rows.rowCount * 3);
  for (const tree of trees)
    for (let row = 0; row < rows.rowCount; row++) addPrediction(tree, rows, row, 1, totals, row * 3);
  return totals;
}

const id3Of = (data) =>
  finish(treeLearner(makeId3, entropyCriterion()).fit(data, { criterion: "gain", maxDepth: Infinity, minLeaf: 1 }));

function randomTable(rowCount, categoryCounts, seed) {
  const random = seededRandom(seed);
  const columns = categoryCounts.map((count) => times(rowCount, () => (count ? random.below(count) : random.share())));
  const labels = times(rowCount, () => random.below(3));
  return datasetOf(columns, labels, { categoryCounts, classCount: 3 });
}

const boosted = fitOf(mixedTable(1000, 1), { rounds: 2 }).trees;

describe.each([
  ["boosted trees, with gaps", () => boosted, mixedTable],
  ["a tree that divides a row with a gap", () => [id3Of(mixedTable(300, 1))], mixedTable],
  ["a tree of plain numbers", () => [id3Of(randomTable(2000, [0, 0], 1))], (count) => randomTable(count, [0, 0], 2)],
  [
    "a tree of many categories, some of them unseen",
    () => [id3Of(randomTable(2000, [900, 5], 1))],
    (count) => randomTable(count, [900, 5], 2),
  ],
])("rows that go together through %s get what each gets alone", (_, treesOf, rowsOf) => {
  const trees = treesOf();
  test.each([1, 3, 40, sieveRows(2) + 50])("%i rows", (rowCount) => {
    const rows = rowsOf(rowCount, 2);
    expect(finish(sumPredictions(trees, rows, 3))).toEqual(oneByOne(trees, rows));
  });
});

test("two predictions that take turns do not disturb each other", () => {
  const [first, second] = [mixedTable(500, 2), mixedTable(300, 3)];
  const paused = sumPredictions(boosted, first, 3);
  paused.next();
  expect(finish(sumPredictions(boosted, second, 3))).toEqual(oneByOne(boosted, second));
  expect(finish(paused)).toEqual(oneByOne(boosted, first));
});
