import { numberOf } from "../../cells/cell";
import type { Work } from "../../core/work";

/** A number that somebody might arrive at. */
export interface Explanation {
  /** The quantity by the name that the user picks: "precision", "gain". */
  readonly metric: string;
  /** Just what it is: "precision of cat". */
  readonly subject: string;
  readonly value: number;
  /** Absent where it is the value that the pane shows. */
  readonly departure?: {
    /** What was done differently, as a sentence. */
    readonly how: string;
    readonly ours: number;
  };
  /** More that is worth knowing, as a sentence. */
  readonly aside?: string;
  /** A metric that few report, or one of very many classes, which is more likely to fit by chance. */
  readonly isRare?: boolean;
}

/** Another way to work a value out, and what that gives. */
export type Variant = readonly [how: string, value: number];

/** A value as the pane has it, and those of the variants that give something else. */
export function withVariants(ours: Explanation, variants: readonly Variant[]): Explanation[] {
  const differing = variants.filter(([, value]) => Number.isFinite(value) && !(Math.abs(value - ours.value) < 1e-12));
  const departures = differing.map(([how, value]) => ({
    ...ours,
    value,
    aside: undefined,
    departure: { how, ours: ours.value },
  }));
  return [ours, ...departures];
}

/** What a step gives when it is rounded as people do on paper, to three, two and one decimals. */
export function roundedSteps(steps: string, valueWith: (round: (step: number) => number) => number): Variant[] {
  return [3, 2, 1].map((decimals) => [
    `${steps} rounded to ${["one decimal", "two decimals", "three decimals"][decimals - 1]} on the way.`,
    valueWith((step) => Math.round(step * 10 ** decimals) / 10 ** decimals),
  ]);
}

/** A typed number, and the size of its last digit. */
interface Reading {
  readonly value: number;
  readonly unit: number;
}

/** "0.857", "0,857", "85.7%" or "6/7". "85.7" may be a percentage too. Empty if it is no number. */
export function readTyped(text: string): Reading[] {
  const plain = text.trim().replace(",", ".");
  const [part, whole, ...more] = plain.split("/").map(numberOf);
  if (!Number.isFinite(part / (whole ?? 1)) || more.length > 0) return [];
  if (whole !== undefined) return [{ value: part / whole, unit: 1e-12 }];
  const unit = Math.max(1e-12, 10 ** -(/\.(\d*)/.exec(plain)?.[1].length ?? 0));
  if (plain.endsWith("%")) return [{ value: part, unit: unit / 100 }];
  // A bare 1 or 0 claims more than its one digit.
  const asTyped = { value: part, unit: unit === 1 ? 0.01 : unit };
  return Math.abs(part) > 1 ? [asTyped, { value: part / 100, unit: unit / 100 }] : [asTyped];
}

/** The explanations that give a typed number: the pane's own values first, and cut-off digits only as a last resort. */
export function matchesOf(readings: readonly Reading[], explanations: readonly Explanation[]): Explanation[] {
  const matching = (fits: (excess: number) => boolean): Explanation[] =>
    explanations.filter(({ value }) =>
      readings.some((typed) => fits(((value - typed.value) * (Math.sign(value) || 1)) / typed.unit)),
    );
  const rounded = matching((excess) => Math.abs(excess) <= 0.5 + 1e-6);
  const cut = matching((excess) => excess > 0.5 + 1e-6 && excess < 1 - 1e-6)
    .filter(({ departure, isRare }) => !departure && !isRare)
    .map((one) => ({ ...one, departure: { how: "The last digit was cut off, not rounded.", ours: one.value } }));
  const unlikeliness = ({ departure, isRare }: Explanation): number => (isRare ? 2 : departure ? 1 : 0);
  const ordered = [...rounded.sort((a, b) => unlikeliness(a) - unlikeliness(b)), ...cut];
  const seen = new Set<string>();
  return ordered.filter(({ subject }) => seen.size < seen.add(subject).size);
}

/** The explanations of several parts in order, with a pause before each part. */
export function* gathering(parts: readonly (() => Explanation[])[]): Work<Explanation[]> {
  const found: Explanation[][] = [];
  for (const part of parts) {
    yield found.length / parts.length;
    found.push(part());
  }
  return found.flat();
}
