import { textOf } from "../../cells/cell";
import type { Schema } from "../../cells/models/schema";
import { branchPhrase, valuePhrase } from "../../cells/trees/phrases";
import { conditionAt } from "../../core/tree/condition";
import { errorsOf, majorityOf } from "../../core/tree/tally";
import { speakerFor, type Tree, valuesAt } from "../../core/tree/tree";
import { SERIES_COLORS } from "../charts/palette";
import { formatAmount, shorten } from "../kit/format";
import { textWidth } from "../kit/text-width";
import type { Measure } from "./layout";

/** The words on a node and above it, and the room that they take. */
export interface Caption extends ReturnType<Measure> {
  /** The feature that it asks about, or a leaf's class. */
  readonly title: string;
  readonly branch: string;
  /** Its cases; on a leaf, also those of them that it gets wrong, as Weka writes them: 5/1. */
  readonly count: string;
  /** All of it in words, with nothing cut short. */
  readonly describe: () => string;
  /** The class that it predicts. */
  readonly majority: number;
}

export type Captions = (node: number) => Caption;

const LONGEST_TEXT = 20;
const NARROWEST_BOX = 44;

const shortened = (text: string): string => shorten(text, LONGEST_TEXT);

/** The text is of 11 px, but some is bold, and a box must not be too narrow. */
export const widthOf = (text: string): number => textWidth(text, 12);

/** A condition without the signs that a branch can do without. */
function brief(phrase: string): string {
  return phrase
    .replace(/^<=/, "≤")
    .replace(/^<>/, "not")
    .replace(/^(?:=|in) /, "");
}

export function captionsOf(tree: Tree, schema: Schema): Captions {
  const captionOf = (node: number): Caption => {
    const majority = majorityOf(valuesAt(tree, speakerFor(tree, node)));
    const feature = schema.features[tree.feature[node]];
    const name = feature?.name ?? textOf(schema.classes[majority]);
    const wrong = feature || tree.weight[node] === 0 ? 0 : errorsOf(valuesAt(tree, node));
    const cases = formatAmount(tree.weight[node]);
    const phrase = node === 0 ? "" : valuePhrase(conditionAt(tree, node), schema);
    const [title, branch] = [name, brief(phrase)].map(shortened);
    const count = wrong >= 0.005 ? `${cases}/${formatAmount(wrong)}` : cases;
    const outcome = feature ? `split on ${name}` : `${name}${count === cases ? "" : `, ${formatAmount(wrong)} wrong`}`;
    return {
      title,
      branch,
      count,
      majority,
      describe: () => `${branchPhrase(tree, node, schema)}: ${outcome} (${cases} ${cases === "1" ? "case" : "cases"})`,
      box: Math.max(NARROWEST_BOX, widthOf(title) + 12, widthOf(count) + 8),
      label: widthOf(branch),
    };
  };
  const known: Caption[] = [];
  return (node) => (known[node] ??= captionOf(node));
}

const GOLDEN_ANGLE = 137.5;

/** The charts' colours, and after them hues that keep as far as they can from those before. */
export function classColor(label: number): string {
  return (
    SERIES_COLORS[label] ?? `hsl(${Math.round(label * GOLDEN_ANGLE + 290) % 360}, 55%, ${[62, 42, 52][label % 3]}%)`
  );
}
