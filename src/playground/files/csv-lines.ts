import Papa from "papaparse";
import { formatCount } from "../../cells/wording";
import { Refusal } from "../../core/refusal";
import type { Work } from "../../core/work";
import { requireCells } from "./limits";

/** In order of precedence: a file that has tabs or semicolons throughout has its commas inside the cells. */
const DELIMITERS = ["\t", ";", ",", "|"];

/** Excel's way of naming the delimiter, on a first line of its own. */
const NAMED_DELIMITER = /^"?sep=(.)"?\n/i;

const CELLS_PER_PAUSE = 50_000;

export function isEmptyLine(fields: readonly string[]): boolean {
  return fields.every((field) => field.trim() === "");
}

export function commonest(counts: readonly number[]): { value: number; times: number } {
  const times = new Map<number, number>();
  for (const count of counts) times.set(count, (times.get(count) ?? 0) + 1);
  const [value, most] = [...times].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { value, times: most };
}

/** The delimiter that cuts most lines into the same number of fields. Papa's own guess is misled by a title. */
function delimiterOf(text: string): string {
  const start = text.slice(0, 1_000_000);
  const evenLines = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: 200 });
    const widths = data.filter((fields) => !isEmptyLine(fields)).map((fields) => fields.length);
    const { times } = commonest(widths.filter((width) => width > 1));
    return times * 2 >= widths.length || widths.slice(-3).every((width) => width > 1) ? times : 0;
  });
  const most = Math.max(...evenLines);
  return most > 0 ? DELIMITERS[evenLines.indexOf(most)] : "\t";
}

/** The fields of each line, still as text. */
export function* splitLines(saved: string): Work<{ lines: string[][]; delimiter: string }> {
  const whole = saved.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  const text = whole.replace(NAMED_DELIMITER, "\n");
  const delimiter = NAMED_DELIMITER.exec(whole)?.[1] ?? delimiterOf(text);
  const lines: string[][] = [];
  let [cellCount, rowCount, pauseAt] = [0, 0, 0];
  const paused: Papa.Parser[] = [];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // Fast mode splits the whole text before the limits can stop it.
    fastMode: false,
    step({ data: fields, errors }, parser) {
      if (errors.length > 0)
        throw new Refusal(
          `Row ${formatCount(lines.length + 1)} has a quotation mark that is not closed at the end of its field: close it, and write one inside a field as "".`,
        );
      lines.push(fields);
      requireCells((cellCount += fields.length), (rowCount += Number(!isEmptyLine(fields))), fields.length);
      if (cellCount < pauseAt) return;
      pauseAt = cellCount + CELLS_PER_PAUSE;
      paused.push(parser);
      parser.pause();
    },
  });
  while (paused.length > 0) {
    yield 0;
    paused.pop()!.resume();
  }
  return { lines, delimiter };
}
