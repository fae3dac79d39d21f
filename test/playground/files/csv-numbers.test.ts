import fc from "fast-check";
import { finish } from "../../../src/core/work";
import { decimalMarkOf, numberIn } from "../../../src/playground/files/csv-numbers";

describe("a field as a number", () => {
  it.each([
    ["-1.5e-3", ".", -0.0015],
    ["1,234.5", ".", 1234.5],
    ["1.234,5", ",", 1234.5],
    ["1\u00a0234,5", ",", 1234.5],
    ["−0,5", ",", -0.5],
    ["7%", ".", 0.07],
    ["12,5 %", ",", 0.125],
  ] as const)("reads %s with the mark %s", (field, mark, number) => {
    expect(numberIn(field, mark)).toBe(number);
  });

  it.each(["01", "1-2", "=1+1", "1/2", "1,2", "1.2.3", "0x10", "1e999", "12345678901234567890", "1.", "Infinity", "-"])(
    "leaves %s as text",
    (field) => expect(numberIn(field, ".")).toBeNaN(),
  );

  it("reads back any printed number, with either mark", () => {
    const printable = fc.double({ min: -1e14, max: 1e14, noNaN: true }).filter((number) => number !== 0);
    fc.assert(
      fc.property(printable, (number) => {
        expect([numberIn(`${number}`, "."), numberIn(`${number}`.replace(".", ","), ",")]).toEqual([number, number]);
      }),
    );
  });
});

describe("a file's decimal mark", () => {
  it("is told by a field that can be read in one way only", () => {
    expect(finish(decimalMarkOf([["1,234"], ["0,5"]], "\t"))).toEqual({ mark: "," });
    expect(finish(decimalMarkOf([["1,234"], ["0.5"]], ";"))).toEqual({ mark: "." });
  });

  it("is in doubt where every field could be read in both", () => {
    expect(finish(decimalMarkOf([["a", "1.234"]], ";")).doubt).toEqual({ row: 0, column: 1 });
  });

  it("is not told by an address", () => {
    expect(finish(decimalMarkOf([["192.168.100.200"]], ","))).toEqual({ mark: "." });
  });
});
