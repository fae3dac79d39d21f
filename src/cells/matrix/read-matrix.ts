import type { Confusion } from "../../core/confusion/confusion";
import { tally } from "../../core/confusion/tally";
import { Refusal } from "../../core/refusal";
import type { Value } from "../cell";
import type { Input } from "../input";
import { classFinder, firstRepeat, isBlankLabel, keyAmong } from "../labels/label";
import { noSharedLabel } from "../labels/read-labels";
import { counted, quote } from "../wording";
import { type Banners, isTransposed, splitPrefix } from "./banners";
import { type CountTable, readCountTable } from "./count-table";

export interface LabelledConfusion {
  readonly classes: readonly Value[];
  readonly confusion: Confusion;
}

export interface Matrix extends LabelledConfusion {
  /** Whether the input's banners put predictions in its rows. */
  readonly transposed: boolean;
  /** The input's cell that holds a count, if it has one. The column `classCount` is that of blank predictions. */
  cellOf(actual: number, predicted: number): { row: number; column: number } | undefined;
}

type Edge = readonly (Value | null)[];

/** A bare matrix may be selected with blank rows or columns after it. */
function squareSize({ input, counts, rows, columns }: CountTable): number {
  const size = Math.min(rows.length, columns.length);
  const isBlank = (row: number, column: number): boolean => (input.cells[row][column] ?? "") === "";
  const fits = rows.every((row, down) =>
    columns.every((column, across) => (down < size && across < size) || isBlank(row, column)),
  );
  if (fits && size > 0) return size;
  throw new Refusal(
    `${input.name} has ${counted(counts.length, "row")} and ${counted(columns.length, "column")} of counts: select a square matrix, or one with labels on top and at the left.`,
  );
}

/** The labels of the rows and of the columns, given or implied, and what their wording adds to the banners. */
function edgesOf(table: CountTable): { down: Edge; across: Edge; banners: Banners } {
  const { rowLabels, columnLabels, banners } = table;
  if (!rowLabels || !columnLabels) {
    const size = squareSize(table);
    const labels = (rowLabels ?? columnLabels)?.slice(0, size) ?? Array.from({ length: size }, (_, at) => at + 1);
    return { down: labels, across: labels, banners };
  }
  const [down, across] = [rowLabels, columnLabels].map((labels) => splitPrefix(labels.map((label) => label ?? "")));
  const amongRows = classFinder(rowLabels.filter((label) => label !== null));
  const areShared = columnLabels.some((label) => label !== null && amongRows(label) >= 0);
  if (areShared || down?.role === across?.role) return { down: rowLabels, across: columnLabels, banners };
  const said = { rows: banners.rows.concat(down?.role ?? []), columns: banners.columns.concat(across?.role ?? []) };
  return { down: down?.labels ?? rowLabels, across: across?.labels ?? columnLabels, banners: said };
}

function classLabels(edge: Edge, lines: readonly number[], kind: string, name: string): Value[] {
  const unlabelled = edge.indexOf(null);
  if (unlabelled >= 0)
    throw new Refusal(
      `The counts in ${kind} ${lines[unlabelled] + 1} of ${name} have no label: label them, or leave them out.`,
    );
  const labels = edge.filter((label): label is Value => !isBlankLabel(label));
  const twice = firstRepeat(labels, keyAmong(labels));
  if (twice < 0) return labels;
  throw new Refusal(`${quote(labels[twice])} labels more than one ${kind} of ${name}: give each class one ${kind}.`);
}

/** The counts that are not zero, with the class of the row and of the column of each. */
function filledCells(
  counts: CountTable["counts"],
  down: number[],
  across: number[],
): [Int32Array, Int32Array, Float64Array] {
  let size = 0;
  for (let row = 0; row < down.length; row++)
    for (let column = 0; column < across.length; column++) size += +(counts[row][column] > 0);
  const [rows, columns, weights] = [new Int32Array(size), new Int32Array(size), new Float64Array(size)];
  for (let row = 0, at = 0; row < down.length; row++)
    for (let column = 0; column < across.length; column++) {
      if (counts[row][column] === 0) continue;
      rows[at] = down[row];
      columns[at] = across[column];
      weights[at++] = counts[row][column];
    }
  return [rows, columns, weights];
}

/** Reads a confusion matrix in any of its forms. */
export function readMatrix(input: Input): Matrix {
  const table = readCountTable(input, "a matrix holds counts; for labels, give actual and predicted as two ranges");
  const { down, across, banners } = edgesOf(table);
  const transposed = isTransposed(banners, input.name);
  const sides = [
    classLabels(down, table.rows, "row", input.name),
    classLabels(across, table.columns, "column", input.name),
  ];
  const [actualLabels, predictedLabels] = transposed ? [sides[1], sides[0]] : sides;

  if (actualLabels.length === 0)
    throw new Refusal(`${input.name} holds no counts of any class: select the matrix with its labels.`);
  const amongActual = classFinder(actualLabels);
  const onlyPredicted = predictedLabels.filter((label) => amongActual(label) < 0);
  if (onlyPredicted.length > 0 && onlyPredicted.length === predictedLabels.length)
    throw noSharedLabel(
      [`The rows of ${input.name}`, "its columns"],
      sides,
      "spell the classes the same way on both sides, or select the counts alone if both are in the same order",
    );
  const classes = [...actualLabels, ...onlyPredicted];
  const find = classFinder(classes);
  const [rowClasses, columnClasses] = [down, across].map((edge) =>
    edge.map((label) => (isBlankLabel(label) ? -1 : find(label!))),
  );

  const [rows, columns, weights] = filledCells(table.counts, rowClasses, columnClasses);
  const [actual, predicted] = transposed ? [columns, rows] : [rows, columns];
  return {
    classes,
    confusion: tally(actual, predicted, classes.length, weights),
    transposed,
    cellOf(actualClass, predictedClass) {
      const pair = [actualClass, predictedClass === classes.length ? -1 : predictedClass];
      if (transposed) pair.reverse();
      const row = table.rows[rowClasses.indexOf(pair[0])];
      const column = table.columns[columnClasses.indexOf(pair[1])];
      return row === undefined || column === undefined ? undefined : { row, column };
    },
  };
}
