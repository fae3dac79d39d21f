import fc from "fast-check";
import { trainJob } from "../../../src/cells/models/model-jobs";
import { methodOf } from "../../../src/cells/models/model";
import { Stored } from "../../../src/cells/models/stored";
import { readPacked, writePacked } from "../../../src/cells/trees/packed";
import { Refusal } from "../../../src/core/refusal";
import { packTrees, unpackTrees } from "../../../src/core/tree/pack";
import { sumPredictions } from "../../../src/core/tree/sum-predictions";
import { Malformed } from "../../../src/core/tree/streams";
import { finish } from "../../../src/core/work";
import { WEATHER } from "../../../src/functions/samples";
import { train, trainingFor } from "../../support/models";
import { accuracyOn, noisyTable } from "../../support/trees";

const MIXED = noisyTable({ rows: 80, numbers: 2, texts: 3, missing: 0.1 });
const storedOf = (cells) => new Stored({ name: "model", cells }, 0, cells.length);
const expectProbabilities = (scores) => expect(scores.every((score) => score >= 0 && score < Infinity)).toBe(true);

it("writes a tree as a table with a node per row", async () => {
  const model = await train(WEATHER, "C4.5");
  const top = model.findIndex(([cell]) => cell === "Node");
  expect(model.slice(top, top + 5).map((row) => row.slice(0, 11))).toEqual([
    ["Node", "Parent", "Branch", "Class", "Cases", "no", "yes", "Branches", "Asks", "Split", "If missing"],
    [1, "", "(all rows)", "yes", 14, 5, 9, 3, "outlook", "#1 | #2 | #3", "all branches (default)"],
    [2, 1, "outlook = overcast", "yes", 4, 0, 4, 0, "", "", ""],
    [3, 1, "outlook = rainy", "yes", 5, 2, 3, 2, "windy", "#1 | #2", "all branches (default)"],
    [4, 1, "outlook = sunny", "no", 5, 3, 2, 2, "humidity", 75, "all branches (default)"],
  ]);
});

it("packs a tree whose table no range could hold", async () => {
  const table = noisyTable({ rows: 2000, classes: 400 });
  const model = await train(table, "CART");
  expect(model.map(([cell]) => cell)).toContain("Packed trees");
  expect(await accuracyOn(model, table)).toBe(1);
});

it("packs a forest that learned noise into less than its share of 5 MB", async () => {
  const table = noisyTable({ rows: 20_000, numbers: 20 }).map((row, at) => (at ? row.with(20, at % 10) : row));
  const { fit } = finish(trainJob(trainingFor(table, "forest", "trees=10")));
  expect(JSON.stringify(writePacked((fit as any).trees)).length).toBeLessThan(500_000);
});

describe("packed trees", () => {
  const training = trainingFor(MIXED, "forest", "trees=3, class_weights=balanced");
  const { schema, data } = training.table;
  const { trees } = finish(trainJob(training)).fit as any;

  it("come back as they were", () => {
    const withoutWeights = (all) => all.map((tree) => ({ ...tree, weight: undefined }));
    const read = finish(readPacked(storedOf(writePacked(trees)), schema, true));
    expect(withoutWeights(read)).toEqual(withoutWeights(trees));
    read[0].weight.forEach((weight, node) => expect(weight).toBeCloseTo(trees[0].weight[node], 10));
  });

  it("with any byte changed are refused, or still predict", () => {
    fc.assert(
      fc.property(fc.nat(9), fc.nat(), fc.nat(255), (stream, at, byte) => {
        const bytes = packTrees(trees);
        bytes[stream][at % bytes[stream].length] = byte;
        let read;
        try {
          read = finish(unpackTrees(bytes, { ...data, holdsCounts: true }));
        } catch (error) {
          return expect(error).toBeInstanceOf(Malformed);
        }
        expectProbabilities(finish(sumPredictions(read, data, data.classCount)));
      }),
      { numRuns: 500 },
    );
  });
});

it.each([
  ["C4.5", ""],
  ["CART", ""],
  ["C5.0", "rules, costs=c0 as c1:2"],
  ["C5.0", "trials=3"],
  ["forest", "trees=2"],
])("%s with options %j and any cell changed is refused as damaged, or still predicts", (name, options) => {
  const training = trainingFor(MIXED, name, options);
  const { schema, data } = training.table;
  const method = methodOf(training);
  const cells = method.write(finish(trainJob(training)).fit, schema);
  const junk = fc.constantFrom<any>("", 0, 1, 2, -1, 1e9, 0.5, "x0", "x3", "#9 | #1", "#3 in 99", "branch 7", "zAAAA");
  fc.assert(
    fc.property(fc.nat(cells.length - 1), fc.nat(), junk, (row, column, cell) => {
      const changed = cells.with(row, cells[row].with(column % cells[row].length, cell));
      let fit;
      try {
        fit = finish(method.read(storedOf(changed), schema));
      } catch (error) {
        return expect(error).toBeInstanceOf(Refusal);
      }
      expectProbabilities(finish(method.learner.scores(fit, data, data.classCount)));
    }),
    { numRuns: 300 },
  );
});
