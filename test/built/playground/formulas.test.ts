import { matchesExample } from "../../../src/functions/example-result";
import { allFunctions } from "../../../src/functions/families";
import { type OpenSpreadsheet, openSpreadsheet } from "../../support/open-spreadsheet";
import { tokensOf } from "../../../src/playground/formulas/formula-text";
import { boxAddress, cellAddress } from "../../../src/cells/address";

declare const multiclass: any;

let sheet: OpenSpreadsheet;
beforeAll(async () => (sheet = await openSpreadsheet()));

const error = (code) => ({ type: "Error", code });
const formula = (text) => ({ formula: text });

const LABELS = [
  ["actual", "predicted"],
  ["cat", "cat"],
  ["Cat ", "?"],
  ["<=30", "<=30"],
  ["01", 1],
  ["1", true],
  [null, "TRUE"],
  ["a*", "ab"],
  [0, false],
  ["1-2", "=1+1"],
];

/** Calculates formulas beside `rows`, and expects the results that stand with them. */
async function expectResults(rows, expected: [string, unknown][]) {
  const blocks = [
    { row: 0, column: 0, entries: rows },
    { row: 0, column: 9, entries: expected.map(([text]) => [formula(text)]) },
  ];
  await sheet.addSheet([], { blocks });
  const results = await sheet.cells(`J1:J${expected.length}`);
  expect(expected.map(([text], at) => [text, results[at][0]])).toEqual(expected);
}

async function type(address, text) {
  await sheet.page.mouse.click(800, 700);
  await sheet.onRange(address, "activate");
  await sheet.page.keyboard.type(text, { delay: 20 });
}

describe("ML formulas", () => {
  it("are suggested with their help as they are typed, and take a spill by its #", async () => {
    await type("J2", "=ML.BALANCED_A");
    const { summary } = allFunctions.find(({ name }) => name === "BALANCED_ACCURACY")!;
    const suggestion = sheet.page.getByRole("listitem").getByText(summary);
    await suggestion.waitFor();
    await sheet.page.keyboard.type("CCURACY(D3#)", { delay: 20 });
    await suggestion.waitFor({ state: "hidden" });
    await sheet.page.keyboard.press("Enter");
    expect(await sheet.cells("J2")).toEqual([[expect.closeTo(0.625, 12)]]);
    expect(await sheet.onRange("J2", "getFormula")).toBe("=ML.BALANCED_ACCURACY(D3#)");
  });

  it("show a refusal's message at the cell, also from inside another function", async () => {
    await sheet.addSheet([[3, -1, formula("=ML.ENTROPY_N(ML.ENTROPY(A1:B1))")]]);
    expect(await sheet.cells("C1")).toEqual([[error("#VALUE!")]]);
    await sheet.onRange("C1", "activate");
    await sheet.page
      .locator("#sheet, [data-u-comp=rect-popup]")
      .getByText(/-1 in .* is negative/)
      .first()
      .waitFor();
  });

  it("give the documented result of every example", async () => {
    const examples = allFunctions.flatMap((declaration) => declaration.examples);
    const sheets = new Map<string, string>();
    for (const { sheet: rows } of examples)
      if (rows && !sheets.has(JSON.stringify(rows))) sheets.set(JSON.stringify(rows), await sheet.addSheet(rows));
    const WIDTH = 40;
    const blocks = examples.map((example, at) => {
      const prefix = `'${sheets.get(JSON.stringify(example.sheet))}'!`;
      const isStart = (token, before) => /^\$?[A-Z]{1,2}\$?\d+$/.test(token) && before !== ":";
      const tokens = tokensOf(example.formula).map((it, n, all) => (isStart(it, all[n - 1]) ? prefix + it : it));
      return { row: 0, column: at * WIDTH, entries: [[formula(tokens.join(""))]] };
    });
    await sheet.addSheet([], { blocks });
    const cells = await sheet.cells(
      boxAddress({ row: 0, column: 0, rowCount: 40, columnCount: blocks.length * WIDTH }),
    );
    const wrong = examples.filter(
      (example, at) =>
        !matchesExample(
          cells.map((row) => row.slice(at * WIDTH)),
          example,
        ),
    );
    expect(wrong.map((example) => example.formula)).toEqual([]);
  });

  it("get blanks, truth values and text as they are, and give them back so", async () => {
    const labels = ["1-2", "=1+1", null, true, "TRUE!", "a,b", 0].map((label) => [label]);
    await sheet.addSheet(labels);
    await sheet.onRange("C1", "setValue", "=ML.CLASSES(A1:A7, A1:A7)");
    const classes = (await sheet.cells("C1:I7")).flat().filter((cell) => cell !== null);
    expect(new Set(classes)).toEqual(new Set(["1-2", "=1+1", true, "TRUE!", "a,b", 0]));
    await expectResults(
      [
        [0, 0],
        [1, 1],
        [null, null],
        [1, 0],
      ],
      [
        ["=SUM(ML.CONFUSION_MATRIX(A:A, B:B)) - 2", 3],
        ["=ML.ACCURACY(A1:A5000, B1:B5000)", 2 / 3],
      ],
    );
  });

  it("train in a worker, and drop a training whose formula is replaced", async () => {
    const rows = Array.from({ length: 3000 }, (_, at) => [Math.sin(at), Math.cos(at * 7), at % 3 ? "a" : "b"]);
    await sheet.addSheet([["x", "y", "class"], ...rows]);
    // The worker may be one that an earlier formula has left idle, so this waits for the job to be sent.
    await sheet.page.evaluate(
      () =>
        new Promise<void>((sent) => {
          const { postMessage } = Worker.prototype;
          Worker.prototype.postMessage = function (...args) {
            Reflect.apply(postMessage, this, args);
            sent();
          };
          const range = multiclass.api.getActiveWorkbook().getActiveSheet().getRange("E1");
          range.setValue('=ML.CROSS_VALIDATE(A1:B3001, C1:C3001, "random forest", "trees=500")');
        }),
    );
    const worker =
      sheet.page.workers().findLast((it) => it.url().endsWith("/worker.js")) ??
      (await sheet.page.waitForEvent("worker"));
    const closed = worker.waitForEvent("close");
    await sheet.onRange("E1", "setValue", "=1+1");
    await closed;
    expect(await sheet.cells("E1:E2")).toEqual([[2], [null]]);
  });
});

describe("spills", () => {
  it("are read by # in native functions, from any sheet, and follow a change of size", async () => {
    const name = await sheet.addSheet([[3, formula("=SEQUENCE(A1)"), formula("=SUM(B1#)*2"), formula("=SUM(A1#)")]]);
    expect(await sheet.cells("C1:D1")).toEqual([[12, error("#REF!")]]);
    await sheet.onRange("A1", "setValue", 4);
    expect(await sheet.cells("C1")).toEqual([[20]]);
    await expectResults(
      [],
      [
        [`=ROWS('${name}'!$B$1#)`, 4],
        ['="B1#"', "B1#"],
      ],
    );
  });

  it("stay right along a chain of references into each other's cells", async () => {
    const chain = ["=C2:C3+1", "=D2:D4+1", "=E2:E5+1", "=SEQUENCE(5)*A1"].map(formula);
    await sheet.addSheet([[1, ...chain]]);
    expect(await sheet.cells("B1:B2")).toEqual([[7], [8]]);
    await sheet.onRange("A1", "setValue", 10);
    expect(await sheet.cells("B1:B2")).toEqual([[43], [53]]);
  });

  it("make the sheet grow, but never cover a filled cell", async () => {
    await sheet.addSheet([[formula("=SEQUENCE(2)"), formula("=SEQUENCE(1500, 60)")], ["mine"]]);
    expect(await sheet.cells(cellAddress(1499, 60))).toEqual([[90_000]]);
    expect(await sheet.cells("A1:A2")).toEqual([[error("#SPILL!")], ["mine"]]);
  });

  it("are shaded by a colour scale", async () => {
    const box = { row: 1, column: 0, rowCount: 2, columnCount: 1 };
    await sheet.addSheet([[formula("=SEQUENCE(3)")]], { colorScales: [{ box, low: "#ffffff", high: "#0000ff" }] });
    const fill = await sheet.page.evaluate(
      () => multiclass.api.getActiveWorkbook().getActiveSheet().getSheet().getCell(2, 0).s.bg.rgb,
    );
    expect(fill).toMatch(/^rgb\(0, ?0, ?255\)$/);
  });
});

describe("native formulas", () => {
  it("compare labels as Excel does", () =>
    expectResults(LABELS, [
      ['=SUMPRODUCT(--(A2:A10="CAT"))', 1],
      ["=SUMPRODUCT(--(A2:A10=B4))", 1],
      ["=SUMPRODUCT(--(A2:A10=B3))", 0],
      ["=SUMPRODUCT(--(B2:B10=A8))", 0],
      ["=SUMPRODUCT(--(A2:A10=1))", 0],
      ["=SUMPRODUCT(--(A2:A10=0))", 2],
      ['=SUMPRODUCT(--(A2:A10<>""))', 8],
      ["=SUMPRODUCT(--(B2:B10=TRUE))", 1],
      ["=SUMPRODUCT(ISNUMBER(A2:A10)*(A2:A10<=5))", 1],
      ['=SUMPRODUCT((TRIM(A2:A10)="cat")*(TRIM(B2:B10)="?"))', 1],
      ['=SUMPRODUCT(--EXACT(TRIM(A2:A10),"01"))', 1],
      ['=EXACT(A7,"")', true],
      ['="a"<"B"', true],
    ]));

  it("keep text as text", () =>
    expectResults(LABELS, [
      ["=INDEX(A2:B10,4,1)", "01"],
      ["=IF(TRUE,A10)", "1-2"],
      ["=B10", "=1+1"],
      ["=B7", "TRUE"],
      ['=INDEX({"a,b","c;d";1,2},1,2)', "c;d"],
    ]));

  it("work out entropy with zero counts", () =>
    expectResults(
      [[1, 0, 1]],
      [
        ["=SUM(IFERROR(-A1:C1/2*LOG(A1:C1/2,2),0))", 1],
        ["=SUM(IFERROR(-{1,0,1}/2*LOG({1,0,1}/2,2),0))", 1],
        ["=IF(B1=0,0,-B1*LOG(B1,2))", 0],
      ],
    ));
});
