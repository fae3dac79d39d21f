import type { Cells } from "../addin";
import { className, repeat, Sample } from "../samples";

/** One result, worked by native formulas and by ours. The last cells of the two must agree. */
interface Match {
  readonly title: string;
  readonly sheet: Cells;
  /** The ranges that each call gets. */
  readonly calls: Cells[][];
  readonly name: string;
}

function countifsGrid(): Match {
  const sample = new Sample(100_000, 10);
  const [actual, predicted] = [sample.actual(), sample.predicted()];
  const count = (row: number, column: number): string =>
    `=COUNTIFS(A1:A${sample.rowCount};"${className(row)}";B1:B${sample.rowCount};"${className(column)}")`;
  return {
    title: "A 10 × 10 COUNTIFS grid over 100,000 rows; one CONFUSION_MATRIX",
    sheet: [
      ...actual.map(([label], row) => [label, predicted[row][0]]),
      ...repeat(10, (row) => repeat(10, (column) => count(row, column))),
    ],
    calls: [[actual, predicted]],
    name: "CONFUSION_MATRIX",
  };
}

function logChain(asBlock: boolean): Match {
  const counts = new Sample(0, 3).counts(10_000);
  const chain = (row: number): string =>
    `=${[..."ABC"].map((column) => `(-${column}${row}/D${row})*LOG(${column}${row}/D${row};3)`).join("+")}`;
  return {
    title: `10,000 LOG chains of three classes; ${asBlock ? "one ENTROPY_N of the block" : "10,000 ENTROPY_N"}`,
    sheet: counts.map((row, at) => [...row, `=SUM(A${at + 1}:C${at + 1})`, chain(at + 1)]),
    calls: asBlock ? [[counts]] : counts.map((row) => [[row]]),
    name: "ENTROPY_N",
  };
}

export const matches: Record<string, () => Match> = {
  countifs: countifsGrid,
  "log-chain": () => logChain(false),
  "log-block": () => logChain(true),
};
