import { partsOf, withPart } from "../../../src/playground/files/xlsx-parts";

test("a workbook's parts are small, and give it again", () => {
  const rows = Array.from({ length: 60_000 }, (_, at) => (at % 7 === 0 ? [] : [at, "x"]));
  const cells = new Map(rows.slice(0, 5000).map((_, at) => [`${at},0`, { formula: `A${at}` }]));
  const sheets = [
    { name: "Long", rows, cells },
    { name: "Empty", rows: [], cells: new Map() },
  ];
  const parts = [...partsOf({ sheets })];
  expect(Math.max(...parts.map((part) => JSON.stringify(part).length))).toBeLessThan(JSON.stringify(rows).length / 2);
  expect(parts.reduce(withPart, undefined)).toEqual({ sheets });
});
