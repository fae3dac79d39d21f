import { cellsOf } from "../../../src/taskpane/matrix/heatmap/cells";
import { layoutOf } from "../../../src/taskpane/matrix/heatmap/layout";
import { marksOf } from "../../../src/taskpane/matrix/heatmap/marks";
import { confusionFrom } from "../../support/matrices";

function pathsOf(rows, size, chosen?) {
  const study: any = { confusion: confusionFrom(rows), names: rows.map((_, at) => `c${at}`) };
  const cells = cellsOf(study, [...rows.keys()]);
  const { side, marks } = marksOf(cells, layoutOf(cells, 300, size), chosen);
  return { side, paths: marks.map(({ region, path }) => `${region} ${path}`) };
}

const COUNTS = [
  [100, 1, 1],
  [0, 100, 0],
  [1, 0, 0],
];

test("each filled cell is marked in its place, and neighbours of one colour as one line", () => {
  expect(pathsOf(COUNTS, 5)).toEqual({ side: 5, paths: ["fn M1 0h2M0 2h1", "tp M0 0h1M1 1h1"] });
  expect(pathsOf(COUNTS, 5, 0).paths).toEqual(["fn M1 0h2", "fp M0 2h1", "tp M0 0h1", "tn M1 1h1"]);
});

test("cells that are too small share a square, which shows the strongest, also at the last row and column", () => {
  expect(pathsOf(COUNTS, 2)).toEqual({ side: 4, paths: ["fn M1 0h1M0 1h1", "tp M0 0h1"] });
});
