import { finish } from "../core/work";
import { parseBox } from "../cells/address";
import { casesOf, EMOTIONS_MATRIX, WEATHER } from "../functions/samples";
import type { Placed, SheetPlan, Style } from "../workbook/sheet-plan";
import type { BookDraft } from "./workbook/book-draft";
import { draftOf } from "./workbook/sheet-draft";

const HEADING: Style = { bold: true };
const HINT: Style = { italic: true, color: "#616161" };
const DECIMALS: Style = { numberFormat: "0.000" };

const at = (address: string, ...entries: Placed["entries"]): Placed => ({ ...parseBox(address), entries });
const styled = (style: Style, ...addresses: string[]): SheetPlan["styles"] =>
  addresses.map((address) => ({ box: parseBox(address), style }));

/** A result, with its formula spelled out beside it. */
const shown = (name: string, formula: string): Placed["entries"][number] => [name, { formula }, formula];

const [header, ...sorted] = casesOf(EMOTIONS_MATRIX);
// A stride that shares no factor with the count deals the classes out, so that the first screen has all of them.
const cases = [header, ...sorted.map((_, row) => sorted[(row * 23) % sorted.length])];

const MATRIX = "=ML.CONFUSION_MATRIX(A:A, B:B)";
const REPORT = "=ML.CLASSIFICATION_REPORT(D3#)";

const emotions: SheetPlan = {
  name: "Emotions",
  blocks: [
    { row: 0, column: 0, entries: cases },
    at("D1", ["Change a label in column A or B: these formulas and the pane follow."]),
    at("D2", ["Confusion matrix", MATRIX], [{ formula: MATRIX }]),
    at(
      "D10",
      shown("Accuracy", "=ML.ACCURACY(D3#)"),
      shown("Cohen's kappa", "=ML.KAPPA(D3#)"),
      shown("Precision of Happy", '=ML.PRECISION(D3#, "Happy")'),
      shown("Recall of Happy", '=ML.RECALL(D3#, "Happy")'),
      shown("Entropy of the labels", "=ML.LABEL_ENTROPY(A:A)"),
    ),
    at("D16", ["Every class", REPORT], [{ formula: REPORT }]),
  ],
  styles: [
    ...styled(HEADING, "A1:B1", "D2", "D16"),
    ...styled(HINT, "D1", "E2", "F10:F14", "E16"),
    ...styled({ fill: "#f0f0f0" }, "A1:B1", "D3:H3", "D17:M17"),
    ...styled({ align: "right" }, "E3:H3", "E17:M17"),
    ...styled(DECIMALS, "E10:E14", "I18:L30"),
  ],
  colorScales: [{ box: parseBox("E4:H7"), low: "#ffffff", high: "#6baed6" }],
  columnWidths: [80, 80, 24, 150, 72, 72, 72, 72, 72, 72, 76, 64, 64],
  charts: [],
  pictures: [],
};

const weather: SheetPlan = {
  name: "Weather",
  blocks: [
    { row: 0, column: 0, entries: WEATHER },
    at("G1", ["Select the table, then open Entropy or Tree in the pane."]),
    at(
      "G3",
      shown("Entropy of play", "=ML.LABEL_ENTROPY(E2:E15)"),
      shown("Gain of outlook", "=ML.INFORMATION_GAIN(A2:A15, E2:E15)"),
      shown("Gain of windy", "=ML.INFORMATION_GAIN(D2:D15, E2:E15)"),
    ),
  ],
  styles: [
    ...styled({ ...HEADING, fill: "#f0f0f0" }, "A1:E1"),
    ...styled(HINT, "G1", "I3:I5"),
    ...styled(DECIMALS, "H3:H5"),
  ],
  colorScales: [],
  columnWidths: [80, 92, 76, 64, 56, 24, 120, 64],
  charts: [],
  pictures: [],
};

/** What a new user sees first. */
export function exampleBook(): BookDraft {
  return {
    sheets: [emotions, weather].map((plan) => finish(draftOf(plan))),
    shown: 0,
    selected: { row: 0, column: 0, rowCount: cases.length, columnCount: 2 },
    notes: [],
  };
}
