import { Refusal } from "../../core/refusal";
import { firstOutsideUnit, oneVsRest, type Scored } from "../../core/scores/scored";
import type { Work } from "../../core/work";
import type { Value } from "../cell";
import { classFinder, findClass } from "../labels/label";
import { restLabel } from "../matrix/write-matrix";
import { quote, quoteSome } from "../wording";
import type { Scores } from "./read-scores";

const YES_NO_PAIRS: readonly (readonly Value[])[] = [
  [0, 1],
  [false, true],
];

/** The classes no and yes, where the labels are 0 and 1 or FALSE and TRUE, even if only one of them occurs. */
export function yesNoPairOf(classes: readonly Value[]): readonly Value[] | undefined {
  return YES_NO_PAIRS.find((pair) => classes.map(classFinder(pair)).every((at) => at >= 0));
}

export const isBlock = ({ columns }: Scores): boolean => columns.length > 1;

/** One class against the rest. Only yes-or-no labels may leave the class unsaid. */
export function scoredFor(scores: Scores, label: Value | undefined): Scored {
  const { classes, codes, columns } = scores;
  const pair = yesNoPairOf(classes);
  const wanted = label ?? pair?.[1];
  if (wanted === undefined)
    throw new Refusal(
      `class is missing: say which of ${quoteSome(classes)} ${isBlock(scores) ? "to set against the rest" : "a higher score speaks for"}.`,
    );
  if (isBlock(scores)) return oneVsRest(scores, findClass(classes, wanted));
  const isAbsentAnswer = pair && classFinder(pair)(wanted) >= 0 && classFinder(classes)(wanted) < 0;
  return { codes, scores: columns[0], positive: isAbsentAnswer ? classes.length : findClass(classes, wanted) };
}

/** What the cases outside a class are called: the other class, if there is just one. */
export function negativeLabel({ classes }: Scores, positive: number): Value {
  return classes.length === 2 ? classes[1 - positive] : restLabel(classes[positive]);
}

/** Ranking cases means nothing without two classes to tell apart. */
export function requireTwoClasses(scores: Scores): Scores {
  const { classes, codes, actualName } = scores;
  if (codes.every((code) => code === codes[0]))
    throw new Refusal(
      `${actualName} holds only one class, ${quote(classes[codes[0]])}: include cases of another class to compare it with.`,
    );
  return scores;
}

/** As `scoredFor`, with at least `fewest` cases on either side. */
export function twoSidedFor(scores: Scores, label: Value | undefined, fewest = 1): Scored {
  const scored = scoredFor(requireTwoClasses(scores), label);
  const { codes, positive } = scored;
  let positives = 0;
  let negatives = 0;
  for (let row = 0; row < codes.length && Math.min(positives, negatives) < fewest; row++)
    if (codes[row] === positive) positives++;
    else negatives++;
  if (Math.min(positives, negatives) < fewest) {
    const few = `${Math.min(positives, negatives) === 0 ? "no" : "only one"} case ${positives < fewest ? "of" : "other than"}`;
    throw new Refusal(
      `${scores.actualName} holds ${few} ${quote(scores.classes[positive])}: include at least ${fewest} of that class and of the rest.`,
    );
  }
  return scored;
}

/** A result for the class `label`; or, for a block without one, a result per column. `rank` puts the cases in order. */
export function* eachClass<Cases, Result>(
  scores: Scores,
  label: Value | undefined,
  rank: (scored: Scored) => Cases,
  resultOf: (cases: Cases) => Result,
  fewest = 1,
): Work<Result[]> {
  const all =
    label !== undefined || !isBlock(scores)
      ? [twoSidedFor(scores, label, fewest)]
      : requireTwoClasses(scores).classes.map((_, code) => oneVsRest(scores, code));
  const results: Result[] = [];
  for (const scored of all) {
    yield results.length / all.length;
    const cases = rank(scored);
    yield (results.length + 0.5) / all.length;
    results.push(resultOf(cases));
  }
  return results;
}

export function requireProbabilities(scores: Scores): Scores {
  scores.columns.forEach((column, at) => {
    const index = firstOutsideUnit(column);
    if (index >= 0)
      throw new Refusal(
        `${column[index]} in ${scores.placeOf(at, index)} is not a probability: give scores from 0 to 1${column[index] > 1 ? ", dividing percentages by 100" : ""}.`,
      );
  });
  return scores;
}

/** For the functions that take no class, and so cannot be told what a lone column speaks for. */
export function requireBlockOrYesNo(scores: Scores): Scores {
  if (isBlock(scores) || yesNoPairOf(scores.classes)) return scores;
  throw new Refusal(
    `scores has one column, which does not say what class it speaks for: select a column for each of ${quoteSome(scores.classes)}.`,
  );
}
