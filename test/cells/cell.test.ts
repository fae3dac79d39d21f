import fc from "fast-check";
import { toSheetDigits } from "../../src/cells/cell";

test("a number is cut to the 15 digits that its text would keep", () => {
  const power = fc.integer({ min: -30, max: 20 });
  const digits = fc.oneof(fc.bigInt(10n ** 14n, 10n ** 15n), fc.constantFrom(10n ** 14n, 10n ** 15n - 1n));
  const nearTie = fc.tuple(digits, fc.nat(99), power).map(([head, tail, at]) => Number(`${head}.${tail}e${at}`));
  const numbers = fc.oneof(
    fc.double({ noNaN: true }),
    nearTie,
    nearTie.map((number) => -number),
  );
  fc.assert(
    fc.property(numbers, (number) => toSheetDigits(number) === Number(number.toPrecision(15))),
    { numRuns: 20_000 },
  );
});
