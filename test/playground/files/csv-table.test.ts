import Papa from "papaparse";
import { finish } from "../../../src/core/work";
import { splitLines } from "../../../src/playground/files/csv-lines";
import { findTable } from "../../../src/playground/files/csv-table";

const CLEAN = 'actual,predicted,score\ncat,cat,1\ncat,"dog, big",2\ndog,dog,3\n';
const ROWS = [
  ["actual", "predicted", "score"],
  ["cat", "cat", "1"],
  ["cat", "dog, big", "2"],
  ["dog", "dog", "3"],
];

const tableOf = (text) => finish(findTable(finish(splitLines(text)).lines));
const delimited = (delimiter) => ROWS.map((row) => row.join(delimiter)).join("\n");

describe("finding a file's table", () => {
  it.each([
    ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
    ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
    ["mixed line ends", CLEAN.replace("\n", "\r\n")],
    ["doubled carriage returns", CLEAN.replaceAll("\n", "\r\r\n")],
    ["semicolons", delimited(";")],
    ["tabs", delimited("\t")],
    ["bars", delimited("|")],
    ["a line that names the delimiter", `sep=~\n${delimited("~")}`],
    ["a title", `Results\n${CLEAN}`],
    ["a title with a comma, and an empty line", `Results, March\n\n${CLEAN}`],
    ["a title with commas over semicolons", `Results, March, 2026\n${delimited(";")}`],
    ["empty lines", `\n${CLEAN.replaceAll("\n", "\n,,\n")}`],
    ["a line of sums", `${CLEAN}Total,,6\n`],
    ["a footnote", `${CLEAN}\nSource: the lab\n`],
  ])("gives the clean rows despite %s", (_, text) => {
    expect(tableOf(text).rows).toEqual(ROWS);
  });

  it("keeps a title as a remark, and says what it moved and dropped", () => {
    const { remarks, notes } = tableOf(`Results,,\n${CLEAN.replace("1\n", "1\n\n")}`);
    expect(remarks).toEqual([["Results", "", ""]]);
    expect(notes).toEqual([expect.stringMatching(/Moved 1 line/), "Left out 1 empty line."]);
  });

  it.each([
    ["a first row with a blank prediction", "cat,\ncat,cat\ndog,dog\ndog,cat"],
    ["a last row with a blank prediction", "a,p\ncat,cat\ndog,dog\nfox,"],
    ["a banner over a matrix", ",Predicted,\n,a,b\na,1,2\nb,3,4"],
    ["the totals of a matrix", ",a,b\na,1,2\nb,3,4\nTotal,4,6"],
    ["a single column", "label\ncat\ndog, big\ncat\ncat\ncat"],
  ])("takes %s for part of the table", (_, text) => {
    const { rows, remarks } = tableOf(text);
    expect([rows.map((row) => row.join(",")).join("\n"), remarks]).toEqual([text, []]);
  });

  it("points out a row with too many cells", () => {
    expect(tableOf(CLEAN.replaceAll('"', "")).notes).toEqual([expect.stringMatching(/^Row 3 has more cells/)]);
  });

  it("names the row of an unclosed quotation mark", () => {
    expect(() => tableOf('a,b\n1,2\n"3,4\n5,6\n')).toThrow(/Row 3 has a quotation mark/);
  });

  it("refuses more columns or cells than its limits", () => {
    expect(() => tableOf("1,".repeat(20_000))).toThrow(/limit of 16,384 columns/);
    expect(() => tableOf(`1${",".repeat(9_999)}\n`.repeat(501))).toThrow(/limit of 5,000,000 cells/);
  });
});

describe("a file that is split with pauses", () => {
  const rows = Array.from({ length: 60_000 }, (_, at) => [`${at}`, at % 3 ? `"a",\n${at}` : "", "\ufeffz"]);
  const text = Papa.unparse(rows, { newline: "\n" });

  it("keeps each line once and in order, wherever it ends", () => {
    expect([...splitLines(text)].length).toBeGreaterThan(2);
    // The second pause falls after 16,668 lines of three fields.
    for (const count of [1, 2, 16_667, 16_668, 16_669, rows.length]) {
      const some = rows.slice(0, count);
      const { lines } = finish(splitLines(Papa.unparse(some, { newline: "\n" })));
      expect(JSON.stringify(lines) === JSON.stringify(some)).toBe(true);
    }
  });

  it("names the row of a late fault", () => {
    expect(() => finish(splitLines(`${text}\n1,"open,2`))).toThrow("Row 60,001 has a quotation mark");
  });
});
