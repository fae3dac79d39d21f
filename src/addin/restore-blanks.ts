// Some builds of Excel pass a blank cell as 0, and nothing tells which (OfficeDev/office-js#4702, #5262).
import { type Area, parseBox } from "../cells/address";
import type { Cell } from "../cells/cell";
import { Refusal } from "../core/refusal";
import type { Argument, Parameter } from "../functions/declaration";
import { findBlanks } from "../workbook/office/blanks";
import { cellCount } from "../workbook/pieces";

type Shape = Parameter<unknown>["shape"];

/** An argument that came straight from a sheet. */
interface Referenced {
  readonly at: number;
  readonly parameter: Parameter<unknown>;
  readonly area: Area;
  readonly cells: Cell[][];
}

const ADDRESS = /^(?:'(.+)'|(.+))!([$A-Z\d:]+)#?$/;

/** The shapes of parameter in which this Excel has been seen to pass a blank as null. */
const passesNull = new Set<Shape>();

/** null if any cell is null, or else 0 if any is 0. One pass, since there may be millions. */
function blankLike(cells: readonly Cell[][]): null | 0 | undefined {
  let found: 0 | undefined;
  for (let down = 0; down < cells.length; down++) {
    const row = cells[down];
    for (let across = 0; across < row.length; across++) {
      if (row[across] === null) return null;
      if (row[across] === 0) found = 0;
    }
  }
  return found;
}

/** The argument, if it holds a 0 that may be a blank. */
function doubted(parameter: Parameter<unknown>, at: number, argument: Argument, address = ""): Referenced[] {
  const [, quoted, plain, cellsPart] = ADDRESS.exec(address) ?? [];
  if (!cellsPart || parameter.blankIsZero || passesNull.has(parameter.shape)) return [];
  const box = parseBox(cellsPart);
  // Given a range for a single value, Excel calls the function for each of its cells, without saying which.
  if (parameter.shape === "value" && cellCount(box) > 1) return [];
  const cells = (Array.isArray(argument) ? argument : [[argument]]) as Cell[][];
  const found = blankLike(cells);
  if (found === null) passesNull.add(parameter.shape);
  if (found !== 0) return [];
  const sheet = plain ?? quoted.replaceAll("''", "'");
  return [{ at, parameter, cells, area: { ...box, sheet, rowCount: cells.length, columnCount: cells[0].length } }];
}

async function restore({ parameter, area, cells }: Referenced): Promise<Argument> {
  const isBlank = await findBlanks(area).catch(() => {
    throw new Refusal(
      `Excel may have passed blanks in ${parameter.name} as 0, and its cells could not be checked: copy them into this workbook, or write IF(range="","",range) in place of the range.`,
    );
  });
  cells.forEach((row, down) => {
    for (let across = 0; across < row.length; across++)
      if (row[across] === 0 && isBlank(area.row + down, area.column + across)) row[across] = null;
  });
  return parameter.shape === "range" ? cells : cells[0][0];
}

/** Turns the zeros that stand for blank cells back into null, in place. Gives no promise where there can be none. */
export function restoreBlanks(
  parameters: readonly Parameter<unknown>[],
  args: Argument[],
  addresses: readonly (string | undefined)[] = [],
): Promise<unknown> | undefined {
  if (addresses.length === 0) return undefined;
  const doubtful = parameters
    .flatMap((parameter, at) => doubted(parameter, at, args[at], addresses[at]))
    .filter(({ parameter }) => !passesNull.has(parameter.shape));
  if (doubtful.length === 0 || typeof Excel === "undefined") return undefined;
  return Promise.all(doubtful.map(async (one) => (args[one.at] = await restore(one))));
}
