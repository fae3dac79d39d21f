import { readingRatings, valuesAtLevel } from "../../cells/statistics/read-ratings";
import { fleissKappa, krippendorffAlpha, MEASUREMENT_LEVELS } from "../../core/statistics/raters";
import { declareFunction } from "../declaration";
import { choice, optional, range } from "../parameters";

const ratingsParameter = range(
  "ratings",
  "A row per item and a column per rater; a blank is an item that the rater skipped.",
);

const fleiss = declareFunction({
  name: "FLEISS_KAPPA",
  summary: "Fleiss's kappa: how far any number of raters agree, beyond what chance would give.",
  details: ["Items may have different numbers of ratings. For two raters it is Scott's pi, not Cohen's kappa."],
  parameters: [ratingsParameter],
  *body([cells]) {
    const { ratings, categories } = yield* readingRatings(cells);
    return fleissKappa(ratings, categories.length);
  },
  examples: [{ formula: '=ML.FLEISS_KAPPA({"a","a","a";"b","b","b";"a","a","b";"b","b","a"})', result: 0.3333 }],
});

const krippendorff = declareFunction({
  name: "KRIPPENDORFF_ALPHA",
  summary: "Krippendorff's alpha: how far raters agree on categories, ranks or measurements, with gaps allowed.",
  details: ["An item with fewer than two ratings is left out. Every level but nominal needs numbers."],
  parameters: [
    ratingsParameter,
    optional(choice("level", "nominal (the default), ordinal, interval or ratio.", MEASUREMENT_LEVELS), "nominal"),
  ],
  *body([cells, level]) {
    const rated = yield* readingRatings(cells);
    return krippendorffAlpha(rated.ratings, level, valuesAtLevel(rated, level));
  },
  examples: [{ formula: '=ML.KRIPPENDORFF_ALPHA({1,1;2,3;3,3;4,5}, "interval")', result: 0.8704 }],
});

export const raterFunctions = [fleiss, krippendorff];
