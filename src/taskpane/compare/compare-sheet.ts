import { cellAddress } from "../../cells/address";
import type { Value } from "../../cells/cell";
import { drive } from "../../cells/jobs/drive";
import { BLANK_LABEL } from "../../cells/labels/label";
import { CORNER } from "../../cells/matrix/banners";
import { listing } from "../../core/blocks";
import { unlessRefused } from "../kit/attempt";
import { INTERVAL_NAME } from "../kit/format";
import { type Called, callOf, dataOf, headedOf, listOf } from "../sheets/operands";
import { type SheetBuilder, SMALL_STYLE } from "../sheets/sheet-builder";
import { writeEstimates } from "../sheets/estimates";
import { looseValue } from "../source/profile";
import type { Column } from "../source/source";
import { type Comparison, disagreements, type Duel } from "./comparison";

/** What the user has chosen in the view. A part that the view does not show is absent. */
export interface Shown {
  readonly labels?: Duel;
  readonly scores?: { readonly duel: Duel; readonly positive: Value };
  readonly segments?: { readonly group: Column; readonly model: number };
}

const MOST_WRITTEN_CLASSES = 30;

/**
 * A call on the actual labels and more columns that counts the rows which the pane counts. The header rule of a
 * function sees less than the pane does, so the ranges go with their header only where it comes to the same.
 */
async function callOnCases(
  { source, actual, models }: Comparison,
  name: string,
  ...ranges: readonly (readonly Column[])[]
): Promise<Called> {
  const call = (rangeOf: typeof dataOf): Promise<Called> =>
    callOf(name, ...[[actual], ...ranges].map((columns) => rangeOf(source, ...columns)));
  const headed = await unlessRefused(call(headedOf));
  const cases = models.actual.reduce((count, code) => count + Number(code >= 0), 0);
  return headed?.cells.at(-1)![1] === cases ? headed : call(dataOf);
}

async function writeStandings(sheet: SheetBuilder, comparison: Comparison): Promise<void> {
  sheet.heading("Predicted labels");
  sheet.result(await callOnCases(comparison, "COMPARE_MODELS", comparison.labelled));
}

async function writeMatrices(sheet: SheetBuilder, comparison: Comparison, duel: Duel): Promise<void> {
  const { source, actual, labelled, models } = comparison;
  const { classes, names } = models;
  const written = [];
  for (const model of duel) {
    sheet.heading(`Confusion matrix of ${names[model]}`);
    written.push(
      await sheet.call("CONFUSION_MATRIX", dataOf(source, actual), dataOf(source, labelled[model]), listOf(classes)),
    );
  }
  const [first, second] = written;
  const top = written.some(({ box }) => box.columnCount > classes.length + 1) ? [...classes, BLANK_LABEL] : classes;
  const table = <Entry>(entryAt: (row: number, column: number) => Entry): (Value | Entry)[][] => [
    [CORNER, ...top],
    ...classes.map((label, row) => [label, ...top.map((_, column) => entryAt(row + 1, column + 1))]),
  ];
  const cells = table((row, column) => Number(second.cells[row][column] ?? 0) - Number(first.cells[row][column] ?? 0));
  const formulas = table((row, column) => ({
    formula: `=${[second, first].map(({ box }) => cellAddress(box.row + row, box.column + column)).join("-")}`,
  }));
  sheet.heading(`${names[duel[1]]} less ${names[duel[0]]}`);
  sheet.values(cells, { entries: sheet.isLive ? formulas : cells });
}

async function writeAreas(sheet: SheetBuilder, comparison: Comparison, positive: Value): Promise<void> {
  const { source, actual, scored } = comparison;
  sheet.heading(`Scores for ${actual.show(positive)}`);
  const rows = [];
  for (const column of scored) {
    const args = [dataOf(source, actual), dataOf(source, column), positive];
    rows.push([column.name, await callOf("ROC_AUC", ...args), await callOf("ROC_AUC_CI", ...args)] as const);
  }
  writeEstimates(sheet, ["Model", "AUC"], rows);
}

/** All that the Compare view shows but the rows, as ML formulas or as values. */
export async function writeComparison(sheet: SheetBuilder, comparison: Comparison, shown: Shown): Promise<void> {
  const { source, actual, labelled, scored, models } = comparison;
  const writeTest = async (title: string, name: string, pair: readonly Column[], label?: Value): Promise<void> => {
    sheet.heading(`${title}: ${pair[0].name} against ${pair[1].name}`);
    const data = [actual, ...pair].map((column) => dataOf(source, column));
    const box = sheet.facts([["p-value", await callOf(name, ...data, label)]]);
    sheet.style({ ...box, column: box.column + 1, columnCount: 1 }, SMALL_STYLE);
  };
  sheet.title("Comparison", `From ${source.title}, against ${actual.name}. Lower and upper bound a ${INTERVAL_NAME}.`);
  if (shown.labels) {
    await writeStandings(sheet, comparison);
    await writeTest(
      "McNemar's test",
      "MCNEMAR",
      shown.labels.map((model) => labelled[model]),
    );
  }
  if (shown.scores) {
    const { duel, positive } = shown.scores;
    await writeAreas(sheet, comparison, positive);
    await writeTest(
      "DeLong's test",
      "ROC_AUC_TEST",
      duel.map((model) => scored[model]),
      positive,
    );
  }
  if (shown.labels && models.classes.length <= MOST_WRITTEN_CLASSES)
    await writeMatrices(sheet, comparison, shown.labels);
  if (shown.segments) {
    const { group, model } = shown.segments;
    sheet.heading(`${labelled[model].name} by ${group.name}`);
    const { box } = sheet.result(await callOnCases(comparison, "METRICS_BY", [labelled[model]], [group]));
    sheet.style(
      { ...box, columnCount: 1 },
      { align: "left", ...(group.dateFormat && { numberFormat: group.dateFormat }) },
    );
  }
}

export async function writeDisagreements(sheet: SheetBuilder, comparison: Comparison, duel: Duel): Promise<void> {
  const { source, actual, labelled, models } = comparison;
  const columns = [actual, ...duel.map((model) => labelled[model])];
  const found = disagreements(models, duel);
  const rowAt = (at: number): Value[] => [
    actual.area.row + found[at] + 1,
    ...columns.map(({ index, show }) => show(looseValue(source.input.cells[found[at]][index]) ?? "")),
  ];
  const rows = await drive(listing(found.length, rowAt));
  sheet.title("Where the models disagree", `From ${source.title}`);
  sheet.table([["Row", ...columns.map(({ name }) => name)], ...rows], { hasHeader: true });
}
