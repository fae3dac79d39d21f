import fc from "fast-check";
import { readMatrix } from "../../../src/cells/matrix/read-matrix";
import { matrixTable } from "../../../src/cells/matrix/write-matrix";
import { Refusal } from "../../../src/core/refusal";
import { call } from "../../support/call";

/** Rows parted by ";" and cells by ","; an empty cell is a blank. */
const grid = (text) =>
  text.split(";").map((row) => row.split(",").map((cell) => (cell === "" ? null : isNaN(+cell) ? cell : +cell)));
const read = (cells) => matrixTable(readMatrix({ name: "matrix", cells }));
const CORNER = "Actual \\ Predicted";

describe("the forms of one matrix", () => {
  it.each([
    ["our own", `${CORNER},a,b;a,5,1;b,2,7`],
    ["a blank corner", ",a,b;a,5,1;b,2,7"],
    ["columns in another order", ",b,a;a,1,5;b,7,2"],
    ["totals", ",a,b,Total;a,5,1,6;b,2,7,9;Total,7,8,15"],
    ["our own with totals added", `${CORNER},a,b,Total;a,5,1,6;b,2,7,9;Total,7,8,15`],
    ["a total column alone", ",a,b,Total;a,5,1,6;b,2,7,9"],
    ["pandas' margins", "predicted,a,b,All;actual,,,;a,5,1,6;b,2,7,9;All,7,8,15"],
    ["banners", ",,Predicted,;,,a,b;Actual,a,5,1;,b,2,7"],
    ["caret's, with predictions in the rows", ",Reference,;Prediction,a,b;a,5,2;b,1,7"],
    ["a corner that puts predictions in the rows", "Predicted \\ Actual,a,b;a,5,2;b,1,7"],
    ["prefixed labels", ",Predicted a,Predicted b;Actual a,5,1;Actual b,2,7"],
    ["labels prefixed on one side", ",Predicted a,Predicted b;a,5,1;b,2,7"],
    ["labels with their banner in brackets", ",a (actual),b (actual);a (predicted),5,2;b (predicted),1,7"],
    ["a clinic's prefixes", ",Disease a,Disease b;Test a,5,2;Test b,1,7"],
    ["a clinic's banners", ",,Disease,;,,a,b;Test result,a,5,2;,b,1,7"],
    ["a clinic's banner over a corner", ",Disease,;Test,a,b;a,5,2;b,1,7"],
    ["a clinic's corner", "Test \\ Disease,a,b;a,5,2;b,1,7"],
    ["the name of a data set in the corner", "Test,a,b;a,5,1;b,2,7"],
    ["banners that name two raters", ",,Bob,;,,a,b;Ann,a,5,1;,b,2,7"],
    ["totals level with the banners", ",,Predicted,,Total;,,a,b,;Actual,a,5,1,6;,b,2,7,9;Total,,7,8,15"],
    ["totals without a label", ",a,b,;a,5,1,6;b,2,7,9;,7,8,15"],
    ["totals called sums", ",a,b,Row sum;a,5,1,6;b,2,7,9;Column sum,7,8,15"],
    ["totals called overall", ",a,b,Overall;a,5,1,6;b,2,7,9;Overall,7,8,15"],
    ["a model beside its rows", ",,Biopsy,;,,a,b;Model,a,5,2;,b,1,7"],
    ["a corner that names only its columns' role", "MRI \\ Truth,a,b;a,5,2;b,1,7"],
    ["totals first", ",Total,a,b;Total,15,7,8;a,6,5,1;b,9,2,7"],
    ["pandas' own names", "col_0,a,b;row_0,,;a,5,1;b,2,7"],
    ["Weka's", "=== Confusion Matrix ===,,;x,y,<-- classified as;5,1,x = a;2,7,y = b"],
    ["Weka's, split at spaces", ",x,y,<--,classified,as,;,5,1,|,x,=,a;,2,7,|,y,=,b"],
    ["C5.0's", "(x),(y),<-classified as;----,----,;5,1,(x): class a;2,7,(y): class b"],
    ["a title and blank lines around it", "Model 3,,,;,,,;,a,b,;a,5,1,;b,2,7,;,,,"],
    [
      "a PivotTable",
      "Count of actual,Column Labels,,,;Row Labels,a,b,(blank),Grand Total;a,5,1,,6;b,2,7,,9;(blank),,,,;Grand Total,7,8,,15",
    ],
  ])("reads %s", (_, text) => {
    expect(read(grid(text))).toEqual(grid(`${CORNER},a,b;a,5,1;b,2,7`));
  });

  it("numbers the classes of bare counts, in which a blank is 0 and text may be a number", () => {
    expect(
      read([
        [" 5", null],
        ["2", 7],
      ]),
    ).toEqual(grid(`${CORNER},1,2;1,5,0;2,2,7`));
  });

  it("takes matching numbers beside a blank corner for labels", () => {
    expect(read(grid(",0,1;0,5,1;1,2,7"))).toEqual(grid(`${CORNER},0,1;0,5,1;1,2,7`));
  });

  it.each([",0,1,;0,5,1,6;1,2,7,9;,7,8,15", ",,,,;,,0,1,;,0,5,1,;,1,2,7,;,,,,"])(
    "finds the numeric labels of %s",
    (text) => {
      expect(read(grid(text))).toEqual(grid(`${CORNER},0,1;0,5,1;1,2,7`));
    },
  );

  it("fills in the row of a numbered class that was only predicted", () => {
    expect(read(grid(",0,1,2;0,5,1,3;1,2,7,0"))).toEqual(grid(`${CORNER},0,1,2;0,5,1,3;1,2,7,0;2,0,0,0`));
  });

  it.each([
    ",,Predicted,;,,True,False;True,True,5,1;,False,2,7",
    ",True,;Prediction,True,False;True,5,2;False,1,7",
    "Predicted,True,False;True,,;True,5,1;False,2,7",
  ])("tells the banner True from the class in %s", (text) => {
    expect(read(grid(text))).toEqual(grid(`${CORNER},True,False;True,5,1;False,2,7`));
  });

  it("fills in the column of a class that was never predicted", () => {
    expect(read(grid(",a,c;a,5,1;b,2,0;c,0,3"))).toEqual(grid(`${CORNER},a,b,c;a,5,0,1;b,2,0,0;c,0,0,3`));
  });
});

it.each([
  ["0,1,2;1,5,1;2,2,7", /0 in the corner/],
  ["5,1,6;2,7,9;7,8,15", /totals or a class/],
  [",a,b,Total;a,5,1,7;b,2,7,9", /total 7 in row 2, column 4 of matrix should be 6/],
  [",a,b,Sum;a,5,1,6;b,2,8,9", /total 9 .* should be 10/],
  [",a,b,Row sum;a,6,1,6;b,2,8,9", /total 6 .* should be 7/],
  [",a,b;a,6,1;b,2,8;Σ,7,8", /total 7 .* should be 8/],
  [`${CORNER},a,b,Total;a,5,1,6;b,2,8,9;Total,7,8,15`, /total 9 .* should be 10/],
  ["1,2,3;4,5,6", /2 rows and 3 columns/],
  ["1,-2;4,5", /-2 in row 1, column 2 of matrix is negative/],
  [",a,b;a,5,lots;b,2,7", /"lots" in row 2, column 3/],
  [",a,b,Recall;a,5,5,0.5;b,2,8,0.8", /column "Recall" holds a measure in row 2, column 4/],
  ["Title,,;,a,b;a,5,1;,2,7", /counts in row 4 of matrix have no label/],
  [",a,b,c,All;a,5,1,0,6;b,2,8,0,9;c,0,0,1,1;All,7,8,1,16", /total 9 .* should be 10/],
  ["1e308,1e308;1,1", /add up to more than a cell can hold/],
  [",yes,no;a,5,1;b,2,7", /share no label/],
  [",a,b;a,5,1;a,2,7", /"a" labels more than one row/],
])("refuses %s", (text, message) => {
  expect(() => read(grid(text))).toThrow(message);
});

it("reads back whatever CONFUSION_MATRIX writes, also where classes are named like totals and banners", () => {
  const label = fc.constantFrom<any>(
    "a",
    "b",
    0,
    1,
    2,
    true,
    "ALL",
    "Total",
    "sum",
    "actual",
    "Predicted",
    "true x",
    "?",
  );
  const pairs = fc.array(fc.tuple(label, fc.option(label)), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(pairs, (rows) => {
      const classes = [[...new Set(rows.flat())].filter((one) => one !== null)];
      const matrix = call(
        "CONFUSION_MATRIX",
        rows.map(([one]) => [one]),
        rows.map(([, one]) => [one ?? ""]),
        classes,
      );
      expect(read(matrix)).toEqual(matrix);
    }),
    { numRuns: 3000 },
  );
});

it("reads any cells into a matrix or refuses them, and fails in no other way", () => {
  const cell = fc.constantFrom<any>(
    null,
    null,
    "",
    0,
    1,
    2,
    3,
    -1,
    0.5,
    "a",
    "b",
    "Total",
    "Actual",
    "Predicted",
    "(blank)",
    CORNER,
    true,
    { type: "Error" },
  );
  const grids = fc
    .integer({ min: 1, max: 5 })
    .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 }));
  fc.assert(
    fc.property(grids, (cells) => {
      try {
        const { classes, confusion } = readMatrix({ name: "matrix", cells });
        return classes.length > 0 && confusion.counts.every((count) => count > 0);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return !/undefined|null|NaN|object/.test(error.message);
      }
    }),
    { numRuns: 20_000 },
  );
});
