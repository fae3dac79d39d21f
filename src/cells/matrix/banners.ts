import { Refusal } from "../../core/refusal";
import { textOf, type Value } from "../cell";
import { type Role, roleOf } from "../labels/header-words";
import { wordsOf } from "../labels/label";

export const CORNER = "Actual \\ Predicted";

/** What the words around a matrix say of its rows and of its columns. */
export interface Banners {
  readonly rows: Role[];
  readonly columns: Role[];
}

/** A PivotTable's "Count of actual" names what it counts, not an axis. */
export function bannerRole(text: Value): Role | undefined {
  return /^(?:count|sum) of /i.test(textOf(text)) ? undefined : roleOf(text);
}

/** As `bannerRole`, with words such as a clinic uses. They count beside an axis only: a title "Test" says nothing. */
export function axisRole(text: Value): Role | undefined {
  const words = wordsOf(text).join(" ");
  if (/^(?:(?:(?:index|screening|diagnostic) )?test|model|classifier)(?: results?| outcome| output)?$/.test(words))
    return "predicted";
  return /^(?:disease|condition)(?: status)?$/.test(words) ? "actual" : bannerRole(text);
}

/** Reads "Actual \ Predicted" as rows then columns, "Predicted →" as columns, and a lone "Prediction" as rows. */
export function readCorner(corner: Value): Banners {
  if (corner === CORNER) return { rows: ["actual"], columns: ["predicted"] };
  const banners: Banners = { rows: [], columns: [] };
  const parts = textOf(corner).match(/[^\\/|→↓]+[→↓]?/g) ?? [];
  const roleIn = parts.length > 1 && parts.every(axisRole) ? axisRole : bannerRole;
  // Of two parts, the second names the columns, whatever the first says.
  const named = parts.length === 2 ? parts : parts.filter(roleIn);
  named.forEach((part, at) => {
    const isAcross =
      part.endsWith("→") || /\bcol/i.test(part) || (at > 0 && !part.endsWith("↓") && !/\brows?\b/i.test(part));
    const role = roleIn(part);
    if (role) banners[isAcross ? "columns" : "rows"].push(role);
  });
  return banners;
}

export function isCornerText(value: Value): boolean {
  const { rows, columns } = readCorner(value);
  return rows.length + columns.length > 0 || /\\|^row labels$|^n ?=/i.test(textOf(value));
}

/** "Predicted: cat", "Predicted: dog", or "cat (predicted)", "dog (predicted)", as their shared banner and the bare labels, if they all have one. */
export function splitPrefix(labels: readonly Value[]): { role: Role; labels: string[] } | undefined {
  const texts = labels.map((label) =>
    textOf(label).replace(/^(.+?) ?\((\p{L}+)\)$/u, (all, rest, word) => (roleOf(word) ? `${word} ${rest}` : all)),
  );
  const matches = texts.map((text) => /^(\p{L}+)(?:[\s:=_.]+|(?=[\d+−-]))(.+)$/u.exec(text));
  const word = matches[0]?.[1];
  const role = word && wordsOf(word).length === 1 && axisRole(word.replace(/ly$/i, ""));
  if (!role || matches.some((match) => match?.[1].toLowerCase() !== word.toLowerCase())) return undefined;
  return { role, labels: matches.map((match) => match![2]) };
}

/** Whether the banners put predictions in the rows. */
export function isTransposed({ rows, columns }: Banners, name: string): boolean {
  const claims = new Set([...rows.map((role) => role === "predicted"), ...columns.map((role) => role === "actual")]);
  if (claims.size > 1)
    throw new Refusal(`The banners of ${name} disagree: label one side Actual and the other Predicted.`);
  return claims.has(true);
}
