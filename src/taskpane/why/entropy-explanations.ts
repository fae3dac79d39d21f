import { entropy, gini, type Impurity, inBase } from "../../core/impurity/impurity";
import { measureSplit, mergeBranches, type Split } from "../../core/impurity/split";
import { sum } from "../../core/sum";
import { type Explanation, roundedSteps, type Variant, withVariants } from "./explanation";

export const EXPLAINED_IMPURITIES = ["entropy", "Gini"];
export const EXPLAINED_SPLITS = ["gain", "split information", "gain ratio", "Gini gain"];

type Counts = ArrayLike<number>;
type Round = (step: number) => number;

function sharesOf(counts: Counts): number[] {
  const total = sum(counts);
  return Array.from(counts, (count) => count / total).filter(Boolean);
}

function inOtherBases(bits: number, classCount: number): Variant[] {
  return [
    [
      `The logarithm has base ${classCount}, the number of classes, which scales entropy to 0 to 1. Bits use base 2.`,
      inBase(bits, classCount),
    ],
    ["The logarithm is the natural one (LN), as in SciPy. Bits use base 2.", inBase(bits, Math.E)],
    ["The logarithm has base 10, as Excel's LOG has without a second argument. Bits use base 2.", inBase(bits, 10)],
  ];
}

/** The ways to an entropy and a Gini impurity. `name` says whose counts they are: "of sunny". */
export function countsExplanations(counts: Counts, name: string): Explanation[] {
  const shares = sharesOf(counts);
  const total = (term: (share: number) => number): number => sum(shares.map((share) => term(share) || 0));
  const bits = entropy(counts);
  return [
    ...withVariants({ metric: "entropy", subject: `entropy ${name}`.trim(), value: bits }, [
      ...inOtherBases(bits, counts.length),
      [
        `The logarithm has base ${shares.length}, which counts only the classes that occur here.`,
        inBase(bits, shares.length),
      ],
      ["The minus sign before the sum was left out.", -bits],
      ...roundedSteps("The shares were", (round) => total((share) => -round(share) * Math.log2(round(share)))),
      ...roundedSteps("Each class's term was", (round) => total((share) => round(-share * Math.log2(share)))),
      ...roundedSteps("The shares and their logarithms were", (round) =>
        total((share) => -round(share) * round(Math.log2(round(share)))),
      ),
    ]),
    ...withVariants({ metric: "Gini", subject: `Gini impurity ${name}`.trim(), value: gini(counts) }, [
      ["It is the sum of the squared shares, not yet taken from 1.", 1 - gini(counts)],
      ...roundedSteps("The shares were", (round) => 1 - total((share) => round(share) ** 2)),
      ...roundedSteps("The squared shares were", (round) => 1 - total((share) => round(share ** 2))),
    ]),
  ];
}

/** The ways to the fall of an impurity from a node to its branches. */
function fallVariants({ branches }: Split, impurity: Impurity, name: string): Variant[] {
  const filled = branches.filter((branch) => sum(branch) > 0);
  const parent = mergeBranches(filled);
  const [before, cases] = [impurity(parent), sum(parent)];
  const after = (round: Round): number =>
    round(sum(filled.map((branch) => (sum(branch) / cases) * round(impurity(branch)))));
  const exact = after((step) => step);
  return [
    [
      "Rows with a missing value were dropped. Here, as in C4.5, the result is scaled by the known share.",
      before - exact,
    ],
    [`It is the weighted ${name} that is left after the split, not yet taken from the node's.`, exact],
    [
      "The branches were averaged without weighting them by their sizes.",
      before - sum(filled.map(impurity)) / filled.length,
    ],
    ...roundedSteps(`Each ${name} was`, (round) => round(before) - after(round)),
  ];
}

export function splitExplanations(split: Split, name: string): Explanation[] {
  const { gain, splitInfo, gainRatio, giniGain } = measureSplit(split);
  const known = measureSplit({ ...split, missing: 0 });
  const classCount = split.branches[0]?.length ?? 0;
  const dropped = "Rows with a missing value were dropped. Here, as in C4.5, they count as one more branch.";
  const explain = (metric: string, value: number, variants: Variant[]): Explanation[] =>
    withVariants({ metric, subject: `${metric} ${name}`, value }, variants);
  return [
    ...explain("gain", gain, [...inOtherBases(gain, classCount), ...fallVariants(split, entropy, "entropy")]),
    ...explain("split information", splitInfo, [...inOtherBases(splitInfo, classCount), [dropped, known.splitInfo]]),
    ...explain("gain ratio", gainRatio, [
      [dropped, known.gainRatio],
      [
        `The gain is in base ${classCount} but the split information in bits. With one base for both, the base cancels.`,
        inBase(gain, classCount) / splitInfo,
      ],
      ...roundedSteps("The gain and the split information were", (round) => round(gain) / round(splitInfo)),
    ]),
    ...explain("Gini gain", giniGain, fallVariants(split, gini, "Gini impurity")),
  ];
}
