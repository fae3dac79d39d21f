import { Refusal } from "../../core/refusal";
import type { Bounds } from "../bounded-number";
import { numberOf, textOf, toSheetDigits, type Value } from "../cell";
import { type Input, placeOf, valueAt } from "../input";

/** What reading a stored cell may cost, in the steps of `inBlocks`. */
export const STEPS_PER_CELL = 200;

/** A number that must be stored to its last bit, such as a threshold: as text if 15 digits would change it. */
export function exactly(number: number): Value {
  return toSheetDigits(number) === number ? number : String(number);
}

/** Far from 0, the sixteenth digit of a mean can be a large part of a deviation. */
export function storedMean(mean: number, deviation: number): Value {
  return Math.abs(mean) > 1e6 * deviation ? exactly(mean) : mean;
}

/** Some rows of a stored model. Positions count from 0, and whatever is not as expected is refused as damage. */
export class Stored {
  constructor(
    private readonly input: Input,
    private readonly start: number,
    readonly rowCount: number,
  ) {}

  /** Some hosts send a blank as 0, so a format must know from other cells whether this one is filled. */
  value(row: number, column: number): Value {
    if (row >= this.rowCount) throw this.damage(this.rowCount - 1, 0);
    return valueAt(this.input, this.start + row, column) ?? "";
  }

  text(row: number, column: number): string {
    return textOf(this.value(row, column));
  }

  number(row: number, column: number, bounds: Pick<Bounds, "min" | "max" | "above" | "whole"> = {}): number {
    const { min = -Infinity, max = Infinity, above = -Infinity, whole = false } = bounds;
    const number = numberOf(this.value(row, column));
    if (number >= min && number <= max && number > above && (!whole || Number.isInteger(number))) return number;
    throw this.damage(row, column);
  }

  /** `count` numbers side by side, from `column` on. */
  numbers(row: number, column: number, count: number, bounds?: Bounds): Float64Array {
    return Float64Array.from({ length: count }, (_, at) => this.number(row, column + at, bounds));
  }

  /** `rowCount` rows from `row` on; by default all that are left. */
  part(row: number, rowCount = this.rowCount - row): Stored {
    if (rowCount < 0 || row + rowCount > this.rowCount) throw this.damage(this.rowCount - 1, 0);
    return new Stored(this.input, this.start + row, rowCount);
  }

  /** The refusal to throw for a cell that makes no sense. */
  damage(row: number, column: number): Refusal {
    const place = placeOf(this.input, this.start + Math.max(row, 0), column);
    return new Refusal(`The model is damaged at ${place}: train it again, or paste a whole copy of it.`);
  }
}
