import { looping } from "../../core/blocks";
import type { Work } from "../../core/work";

type Rows = readonly (readonly string[])[];

export type DecimalMark = "." | ",";

function numberPattern(decimal: string, thousands: string): RegExp {
  const whole = `(?:0|[1-9]\\d{0,14}|[1-9]\\d{0,2}(?:[${thousands} \\u00a0\\u202f'’]\\d{3}){1,4})`;
  return new RegExp(`^[+−-]?(?:${whole}(?:[${decimal}]\\d+)?|[${decimal}]\\d+)(?:[eE][+-]?\\d+)?(?:\\s?%)?$`);
}

/** A leading zero, or more digits than a cell can keep, marks a code and not a number. */
const PATTERNS = { ".": numberPattern(".", ","), ",": numberPattern(",", ".") };

/** The number that a field spells, or NaN. */
export function numberIn(field: string, mark: DecimalMark): number {
  if (!PATTERNS[mark].test(field)) return NaN;
  const plain = mark === "." ? Number(field) : NaN;
  if (Number.isFinite(plain)) return plain;
  const digits = field.replace("−", "-").replace(mark === "." ? /[^\d.eE+-]/g : /[^\d,eE+-]/g, "");
  const [mantissa, exponent = 0] = digits.replace(",", ".").split(/e/i);
  // Dividing by 100 would leave 0.07 as 0.07000000000000001.
  const number = Number(`${mantissa}e${Number(exponent) - (field.endsWith("%") ? 2 : 0)}`);
  return Number.isFinite(number) ? number : NaN;
}

/**
 * The file's decimal mark, by the fields that can be read in one way only. Where there are none, `doubt` is the first
 * field that could be read in both, such as 1.234.
 */
export function* decimalMarkOf(
  rows: Rows,
  delimiter: string,
): Work<{ mark: DecimalMark; doubt?: { row: number; column: number } }> {
  let [points, commas] = [0, 0];
  let doubt: { row: number; column: number } | undefined;
  yield* looping(rows.length, (row) => {
    if (points + commas >= 1000) return;
    for (let column = 0; column < rows[row].length; column++) {
      const field = rows[row][column].trim();
      // With a mark twice it may as well be an address or a version, and so it has no say.
      if (!/^[^.,]*[.,][^.,]*$|\..*,\d|,.*\.\d/.test(field)) continue;
      const [byPoint, byComma] = [PATTERNS["."].test(field), PATTERNS[","].test(field)];
      if (byPoint && byComma) doubt ??= { row, column };
      else if (byPoint) points++;
      else if (byComma) commas++;
    }
  });
  if (points + commas > 0) return { mark: commas > points ? "," : "." };
  return delimiter === "," ? { mark: "." } : { mark: delimiter === ";" ? "," : ".", doubt };
}
