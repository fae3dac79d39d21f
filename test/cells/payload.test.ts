import fc from "fast-check";
import { mostCellBytes, payloadBytes } from "../../src/cells/payload";

const rowsOf = (text) => {
  const cell = fc.oneof(
    text,
    fc.integer({ min: -2, max: 12 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.boolean(),
  );
  return fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 });
};
const trueBytes = (rows) => Buffer.byteLength(JSON.stringify(rows));

describe("the size of a payload", () => {
  it("is exact for ASCII", () => {
    const rows = rowsOf(fc.string({ unit: "binary-ascii" }));
    fc.assert(fc.property(rows, (given) => payloadBytes(given) === trueBytes(given)));
  });

  it("is never too small when numbers are not spelt out", () => {
    const isEnough = (given) => payloadBytes(given, Infinity, mostCellBytes) >= trueBytes(given);
    expect(isEnough([[-0.0000012345678901234567]])).toBe(true);
    fc.assert(fc.property(rowsOf(fc.string()), isEnough));
  });

  it("is never too small for other text", () => {
    const rows = rowsOf(fc.string({ unit: "binary" }));
    fc.assert(fc.property(rows, (given) => payloadBytes(given) >= trueBytes(given)));
  });
});
