import { type Input, lineOf } from "../../cells/input";
import { linesOf } from "../../cells/scores/heading";
import { readingScores, type Scores } from "../../cells/scores/read-scores";
import type { Work } from "../../core/work";
import { actualParameter } from "../confusion/data";
import { optional, range, value } from "../parameters";

export const scoresParameter = range(
  "scores",
  "One column in which higher speaks for class, or a column per class under a header row of class names.",
);

export const positiveParameter = optional(
  value("class", "The class that counts as positive. One column needs it, unless the labels are 0/1 or FALSE/TRUE."),
);

/** `actual, scores, [class]` */
export const scoreParameters = [actualParameter, scoresParameter, positiveParameter] as const;

export const scoresOf = (actual: Input, scores: Input): Work<Scores> => readingScores(lineOf(actual), linesOf(scores));
