import fc from "fast-check";
import { finish } from "../../../src/core/work";
import { errorCell } from "../../../src/cells/cell";
import { readingModel } from "../../../src/cells/models/store/read-model";
import { seal, SEAL_ROWS } from "../../../src/cells/models/store/seal";
import { fitToSheet } from "../../../src/cells/result";
import { WEATHER } from "../../../src/functions/samples";
import { call } from "../../support/call";
import { mixedTable, recipes, refusalOf, split, train } from "../../support/models";

const changed = (model, row, column, cell) => model.with(row, model[row].with(column, cell));
const resealed = (model) => fitToSheet(seal(model[0][1], model[0][5], model.slice(SEAL_ROWS)), () => "");

describe("a stored model", () => {
  const refusal = (cells) => refusalOf("PREDICT", cells, WEATHER);
  let model;
  beforeAll(async () => (model = await train(WEATHER, "naive bayes")));

  it("names its kind and format, then what it was trained on", () => {
    expect(model.slice(0, 8).map((row) => row.filter((cell) => cell !== ""))).toEqual([
      ["Multiclass model", "naive bayes", "format", 1, "strategy", "none"],
      ["Rows", model.length, "columns", 6, "check", expect.stringMatching(/^x[\da-f]+$/)],
      ["Classes of", "play", 2, "no", "yes"],
      ["Categories of", "outlook", 3, "overcast", "rainy", "sunny"],
      ["Number", "temperature"],
      ["Number", "humidity"],
      ["Categories of", "windy", 2, false, true],
      ["Options", "defaults"],
    ]);
  });

  it("is told from other cells", async () => {
    expect(await refusal(WEATHER)).toContain("model is not a model");
    expect(await refusal(model.slice(1))).toContain("model is not a model");
  });

  it("is cut off when any of its last rows or columns are missing", async () => {
    for (let rows = 1; rows < model.length; rows++) expect(await refusal(model.slice(0, rows))).toContain("cut off");
    for (let columns = 1; columns < 6; columns++)
      expect(await refusal(model.map((row) => row.slice(0, columns)))).toContain("cut off");
  });

  it("is damaged when any cell is changed, or rows trade places", async () => {
    for (let row = SEAL_ROWS; row < model.length; row++)
      for (let column = 0; column < 6; column++)
        expect(await refusal(changed(model, row, column, 77))).toContain("damaged");
    expect(await refusal(model.with(11, model[12]).with(12, model[11]))).toContain("damaged");
    expect(await refusal(changed(model, 4, 1, errorCell("#REF!")))).toContain("#REF! in row 5, column 2 of model");
  });

  it("is from a newer version when its format or method is unknown", async () => {
    expect(await refusal(changed(model, 0, 3, 2))).toContain("format 2, from a newer version");
    expect(await refusal(resealed(changed(model, 0, 1, "svm")))).toContain('"svm", from a newer version');
  });

  it("is parsed once for equal cells, and again when they change in place", () => {
    const read = (cells) => finish(readingModel({ name: "model", cells }));
    const cells = model.map((row) => [...row]);
    const first = read(cells);
    expect(read(model)).toBe(first);
    cells[11][2] = 9;
    expect(() => read(cells)).toThrow("damaged");
  });

  it("is parsed once for calls that take turns, and refused to each of them if damaged", () => {
    const twice = (cells) => [0, 1].map(() => readingModel({ name: "model", cells }));
    const [early, late] = twice([...model, model[0].map(() => "")]);
    expect(early.next().done).toBe(false);
    expect(finish(late)).toBe(finish(early));

    const damaged = twice(changed(model, 11, 2, 77));
    expect(damaged[0].next().done).toBe(false);
    for (const reading of damaged.toReversed()) expect(() => finish(reading)).toThrow("damaged");
  });

  it("wraps a long list of categories", async () => {
    const rows = Array.from({ length: 60 }, (_, at) => [at % 20, at % 20 < 10 ? "low" : "high"]);
    const long = await train([["code", "class"], ...rows], "naive bayes", "categorical=code");
    expect(long[0]).toHaveLength(11);
    expect(await call("PREDICT", long, [[0], [9], [19]])).toEqual([["low"], ["low"], ["high"]]);
  });

  it("is refused past 5 MB, with the way to shrink it", async () => {
    const rows = Array.from({ length: 4000 }, (_, at) => [`v${at % 2000}`, at % 150]);
    expect(await refusalOf("TRAIN", ...split([["code", "class"], ...rows]), "naive bayes")).toMatch(
      /take \d.*MB.*option ignore/,
    );
  });
});

describe.each(recipes.filter(({ strategy }) => ["none", "nested"].includes(strategy)))(
  "a stored $method with strategy $strategy",
  ({ method, options }) => {
    const table = mixedTable(40);
    const rows = split(table)[0].slice(1, 6);
    const junk = fc.oneof(fc.constantFrom<any>("", 0, 1, 2, -1, 0.5, 1e9, 1e308, true, "?", "leaf"), fc.string());

    it("gives an answer or a clear message even when its check is made to fit a change", async () => {
      const model = await train(table, method, options);
      const filled = model.flatMap((cells, row) =>
        cells.flatMap((cell, column) => (row >= SEAL_ROWS && cell !== "" ? [[row, column]] : [])),
      );
      let refused = 0;
      const property = fc.asyncProperty(
        fc.constantFrom<number[]>(...filled),
        junk,
        fc.nat(),
        fc.nat(3),
        async ([row, column], cell, at, kind) => {
          const text = String(model[row][column]);
          const spliced = text.slice(0, at % text.length) + cell + text.slice(1 + (at % text.length));
          const forged = resealed(
            kind === 0 ? model.toSpliced(row, 1) : changed(model, row, column, kind === 1 ? spliced : cell),
          );
          try {
            const scores = await call("PREDICT_SCORES", forged, rows);
            expect([scores].flat(2).filter((score) => !(score >= 0))).toEqual([]);
            call("EXPLAIN", forged, [rows[0]]);
            call("IMPORTANCE", forged);
          } catch (error) {
            expect((error as Error).message).toMatch(/^The model is damaged|rows has|is not a number|header of rows/);
            refused++;
          }
        },
      );
      await fc.assert(property, { numRuns: 120 });
      expect(refused).toBeGreaterThan(10);
    });
  },
);
