import { branchOf, type Test } from "../../../core/tree/node-test";
import { toSheetDigits, type Value } from "../../cell";
import { formulaLiteral } from "../../formula-text";
import { exactKey, labelNumber } from "../../labels/label";
import type { Schema } from "../../models/schema";

/** Whether a cell's number is at most a threshold. It is an error for a blank or "?", and reads a number stored as text. */
export function atMost(cell: string, threshold: number): string {
  const number = `VALUE(TRIM(${cell}))`;
  return threshold === Infinity ? `${number}*0=0` : `${number}<=${formulaLiteral(toSheetDigits(threshold))}`;
}

/** The texts that a cell with a category may give. What a spreadsheet makes of TRUE or 1.5 depends on its language. */
function textsOf(category: Value): string | string[] {
  const key = exactKey(category);
  if (key === "true" || key === "false") return [`"${key.toUpperCase()}"`, `${key.toUpperCase()}&""`];
  const number = labelNumber(category);
  if (Number.isNaN(number) || (Number.isInteger(number) && Math.abs(number) < 1e11))
    return formulaLiteral(String(category));
  return `${formulaLiteral(number)}&""`;
}

/** Whether a cell holds one of some categories. `=` ignores case, and unlike COUNTIF or MATCH knows no wildcards. */
export function isAmong(cell: string, categories: readonly Value[]): string {
  const texts = categories.flatMap(textsOf);
  if (texts.length === 0) return "FALSE";
  if (texts.length === 1) return `TRIM(${cell})=${texts[0]}`;
  // An array constant holds only plain literals.
  const isPlain = (text: string): boolean => text.startsWith('"');
  const plain = texts.filter(isPlain);
  const sides = [...(plain.length > 1 ? [`{${plain.join(",")}}`] : plain), ...texts.filter((text) => !isPlain(text))];
  return `OR(${sides.map((side) => `TRIM(${cell})=${side}`).join(",")})`;
}

/** The categories that take each branch of a test. */
export function categoriesByBranch(test: Test, branchCount: number, { features }: Schema): Value[][] {
  const lists = Array.from({ length: branchCount }, (): Value[] => []);
  features[test.feature].categories?.forEach((category, code) =>
    lists[branchOf(code, test.threshold, test.groups, test.missing)]?.push(category),
  );
  return lists;
}
