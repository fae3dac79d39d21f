import { type Area, areaReference } from "../../cells/address";
import type { Grid, Table, Value } from "../../cells/cell";
import { formulaLiteral } from "../../cells/formula-text";
import { drive, nextTask } from "../../cells/jobs/drive";
import { Refusal } from "../../core/refusal";
import { type Argument, NAMESPACE } from "../../functions/declaration";
import { allFunctions } from "../../functions/families";
import { invoke } from "../../functions/invoke";
import { type Column, copying, type Source } from "../source/source";

/** Some cells, and how a formula on the new sheet refers to them. */
export interface Ranged {
  readonly text: string;
  /** Columns of the source may be long, so they are copied only for a call. */
  readonly cells: Grid | (() => Promise<Grid>);
}

/** A call of an ML function, and the cells that it gives now. */
export interface Called extends Ranged {
  readonly cells: Table;
}

/** An argument of an ML function. undefined leaves it out. */
export type Operand = Value | Ranged | undefined;

export function areaFrom({ area }: Column, firstRow: number): Area {
  return { ...area, row: area.row + firstRow, rowCount: area.rowCount - firstRow };
}

/** Columns that lie side by side in the sheet, from the source's row `firstRow` down. Others are joined by CHOOSE. */
function rangeFrom(source: Source, columns: readonly Column[], firstRow: number): Ranged {
  const areas = columns.map((column) => areaFrom(column, firstRow));
  const areAdjacent = areas.every(({ row, column }, at) => row === areas[0].row && column === areas[0].column + at);
  // CHOOSE alone would turn blanks into zeros.
  const keepingBlanks = (area: Area): string => `IF(${areaReference(area)}="","",${areaReference(area)})`;
  const text = areAdjacent
    ? areaReference({ ...areas[0], columnCount: areas.length })
    : `CHOOSE({${areas.map((_, at) => at + 1).join(",")}}, ${areas.map(keepingBlanks).join(", ")})`;
  let copy: Promise<Grid> | undefined;
  return { text, cells: () => (copy ??= drive(copying(source, columns, firstRow))) };
}

/** The data rows of some columns. */
export function dataOf(source: Source, ...columns: readonly Column[]): Ranged {
  return rangeFrom(source, columns, source.start);
}

/** Some columns with their header row, if the source has one. */
export function headedOf(source: Source, ...columns: readonly Column[]): Ranged {
  return rangeFrom(source, columns, Math.max(0, source.start - 1));
}

/** All of a source, titles included, as a table of counts is read. */
export function wholeOf(source: Source): Ranged {
  return rangeFrom(source, source.columns, 0);
}

/** Values in a column, as an array constant. */
export function listOf(values: readonly Value[]): Ranged {
  return { text: `{${values.map(formulaLiteral).join(";")}}`, cells: values.map((value) => [value]) };
}

const ERRORS = { undefinedValue: (): number => NaN, refusal: (message: string) => new Refusal(message) as never };

function givenOf(operands: readonly Operand[]): readonly Operand[] {
  return operands.slice(0, operands.findLastIndex((operand) => operand !== undefined) + 1);
}

/** The formula that calls an ML function, without its "=". */
export function formulaOf(name: string, ...operands: readonly Operand[]): string {
  const textOf = (one: Operand): string =>
    one === undefined ? "" : typeof one === "object" ? one.text : formulaLiteral(one);
  return `${NAMESPACE}.${name}(${givenOf(operands).map(textOf).join(", ")})`;
}

/** A call of an ML function: its formula, and what it gives now. An undefined number is NaN. */
export async function callOf(name: string, ...operands: readonly Operand[]): Promise<Called> {
  const args: Argument[] = [];
  for (const operand of givenOf(operands)) {
    const cells = typeof operand === "object" ? operand.cells : operand;
    args.push(typeof cells === "function" ? await cells() : cells);
  }
  // A report makes many calls, which together would hold the pane up.
  await nextTask();
  const declaration = allFunctions.find((candidate) => candidate.name === name)!;
  return { text: formulaOf(name, ...operands), cells: await invoke(declaration, args, ERRORS, { mayPause: true }) };
}
