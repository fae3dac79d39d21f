import fc from "fast-check";
import { bandsOf, piecesOf, requireReadable } from "../../src/workbook/pieces";

test("bands cover a box once, in whole rows", () => {
  const bands = bandsOf({ row: 5, column: 1, rowCount: 7, columnCount: 3 }, 10);
  expect(bands.map(({ row, rowCount }) => [row, rowCount])).toEqual([
    [5, 3],
    [8, 3],
    [11, 1],
  ]);
});

test("pieces hold every row in its place, and stay within their bytes", () => {
  const entry = fc.oneof(fc.string({ unit: "binary", maxLength: 8 }), fc.double(), fc.boolean(), fc.constant(null));
  const rows = fc.array(fc.array(entry, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 40, size: "max" });
  fc.assert(
    fc.property(rows, (entries) => {
      const pieces = [...piecesOf({ row: 2, column: 0, entries }, 400)];
      expect(pieces.flatMap((piece) => piece.entries)).toEqual(entries);
      for (const piece of pieces) {
        expect(piece.entries[0]).toBe(entries[piece.row - 2]);
        expect(Buffer.byteLength(JSON.stringify(piece.entries))).toBeLessThanOrEqual(402);
      }
    }),
  );
});

test("a full-height table can be read, and a whole sheet is refused", () => {
  const tall = (columnCount) => [{ row: 0, column: 0, rowCount: 1_048_576, columnCount }];
  expect(() => requireReadable(tall(21))).not.toThrow();
  expect(() => requireReadable(tall(16_384))).toThrow(/past the limit of 25,000,000/);
});
