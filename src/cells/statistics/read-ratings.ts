import { Refusal } from "../../core/refusal";
import type { MeasurementLevel, Ratings } from "../../core/statistics/raters";
import { sumOver } from "../../core/sum";
import type { Work } from "../../core/work";
import { SHEET_ROWS } from "../address";
import { numberOf, type Value } from "../cell";
import { columnOf, type Input, placeOf, widthOf } from "../input";
import { readingLabels } from "../labels/read-labels";
import { MOST_RATIO_VALUES } from "../limits";
import { formatCount, quote } from "../wording";

export interface Rated {
  readonly input: Input;
  readonly categories: readonly Value[];
  readonly ratings: Ratings;
}

/** Below this many items, the patterns that betray another kind of table also arise by chance. */
const FEW_ITEMS = 6;

function distinctIn(ratings: Ratings): number {
  const seen = new Set<number>();
  for (const codes of ratings) for (const code of codes) if (code >= 0) seen.add(code);
  return seen.size;
}

function refuseItemNames({ input, categories, ratings: [first, ...others] }: Rated): void {
  const items = sumOver(first.length, (row) => Number(first[row] >= 0));
  if (items < FEW_ITEMS || categories.length < items || distinctIn([first]) < items) return;
  if (distinctIn(others) <= items * 0.6)
    throw new Refusal(
      `Column 1 of ${input.name} differs in every row, so it seems to name the items: select only the raters' columns.`,
    );
}

/** Textbooks print Fleiss's table with a column per category, whose rows all add up to the number of raters. */
function refuseCategoryCounts({ input, categories, ratings }: Rated): void {
  const numbers = categories.map(numberOf);
  if (!numbers.includes(0) || !numbers.every((number) => Number.isInteger(number) && number >= 0)) return;
  let [items, raters] = [0, NaN];
  for (let row = 0; row < ratings[0].length; row++) {
    if (ratings.every((codes) => codes[row] < 0)) continue;
    const total = sumOver(ratings.length, (rater) => numbers[ratings[rater][row]] ?? 0);
    if (items++ > 0 && total !== raters) return;
    raters = total;
  }
  if (items >= FEW_ITEMS && raters > 1)
    throw new Refusal(
      `Every row of ${input.name} adds up to ${raters}, so it seems to count raters per category: give a column per rater, with the category that each chose.`,
    );
}

/** A row per item and a column per rater. A blank or "?" is a skipped item. */
export function* readingRatings(input: Input): Work<Rated> {
  if (widthOf(input) < 2) throw new Refusal(`${input.name} has one column: select a column for each rater.`);
  const lines = Array.from({ length: widthOf(input) }, (_, column) => columnOf(input, column));
  const { classes, codes } = yield* readingLabels(lines, { peers: true, missing: true, most: SHEET_ROWS });
  if (classes.length === 0) throw new Refusal(`${input.name} is empty: select a row per item and a column per rater.`);
  const rated = { input, categories: classes, ratings: codes };
  refuseItemNames(rated);
  refuseCategoryCounts(rated);
  yield 1;
  return rated;
}

/** The categories as numbers, which every level but the nominal one needs. */
export function valuesAtLevel({ input, categories, ratings }: Rated, level: MeasurementLevel): number[] {
  const values = categories.map(numberOf);
  if (level === "nominal") return values;
  const unfit = values.findIndex((value) => Number.isNaN(value) || (level === "ratio" && value < 0));
  if (unfit >= 0) {
    const rater = ratings.findIndex((codes) => codes.includes(unfit));
    const place = placeOf(input, ratings[rater].indexOf(unfit), rater);
    const [fault, wayOut] =
      values[unfit] < 0 ? ["negative", "use interval"] : ["not a number", "number the categories in order"];
    throw new Refusal(
      `${quote(categories[unfit])} in ${place} is ${fault}, which level ${level} cannot use: ${wayOut}.`,
    );
  }
  if (level === "ratio" && values.length > MOST_RATIO_VALUES)
    throw new Refusal(
      `${input.name} has more than ${formatCount(MOST_RATIO_VALUES)} different values, the limit for level ratio: round them, or use interval.`,
    );
  return values;
}
