import { Refusal } from "../../core/refusal";
import type { Work } from "../../core/work";
import { textOf, type Value } from "../cell";
import { columnOf, type Input, type Line, lineOf, placeIn, valueIn, widthOf } from "../input";
import { type Labels, readingLabels } from "../labels/read-labels";
import { MOST_MODELS } from "../limits";
import { quote } from "../wording";

/** Several models' predictions for the same cases, as codes into one list of classes. */
export interface Models {
  readonly classes: readonly Value[];
  readonly actual: Int32Array;
  readonly names: readonly string[];
  readonly predictions: readonly Int32Array[];
}

/** The models in a block: its columns, or its rows where the actual labels lie in a row. */
export function modelLines(actual: Line, predictions: Input): Line[] {
  const inRows = actual.column < 0 && widthOf(predictions) === actual.length;
  const count = inRows ? predictions.cells.length : widthOf(predictions);
  if (count > MOST_MODELS)
    throw new Refusal(
      `${predictions.name} holds ${count} models, past the limit of ${MOST_MODELS}: select a column for each of fewer models.`,
    );
  if (count === 1 || predictions.cells.length === 1) return [lineOf(predictions)];
  return Array.from({ length: count }, (_, at) =>
    inRows
      ? lineOf({ name: `row ${at + 1} of ${predictions.name}`, cells: [predictions.cells[at]] })
      : columnOf(predictions, at),
  );
}

/** Scores that reach 0 or 1 share a label with classes 0 and 1, and would otherwise pass for a very poor model. */
function refuseScores({ classes, codes: [actual, ...predictions] }: Labels, lines: readonly Line[]): void {
  const isFraction = classes.map((label) => typeof label === "number" && !Number.isInteger(label));
  if (!isFraction.includes(true) || actual.some((code) => isFraction[code])) return;
  predictions.forEach((codes, model) => {
    const at = codes.findIndex((code) => isFraction[code]);
    if (at >= 0)
      throw new Refusal(
        `${quote(classes[codes[at]])} in ${placeIn(lines[model], at)} looks like a score, not a class: give predicted labels, or compare scores with ROC_AUC_TEST.`,
      );
  });
}

/** A model is named by its header, or else by its position. `headerRows` is for a caller that knows them. */
export function* readingModels(actual: Line, lines: readonly Line[], headerRows?: number): Work<Models> {
  const labels = yield* readingLabels([actual, ...lines], { start: headerRows });
  refuseScores(labels, lines);
  const { classes, codes, start } = labels;
  const names = lines.map((line, at) => textOf((start > 0 ? valueIn(line, start - 1) : null) ?? `Model ${at + 1}`));
  return { classes, actual: codes[0], names, predictions: codes.slice(1) };
}
