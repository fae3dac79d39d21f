import { f1OfMacroAverages } from "../../core/catalogue/agreement";
import { classMetrics, overallMetrics } from "../../core/catalogue/catalogue";
import { classFormOf } from "../../cells/statistics/metric-name";
import { type Average, average, AVERAGES } from "../../core/confusion/average";
import { basicClassMetrics, f1, precision, recall } from "../../core/confusion/class-metrics";
import { type Confusion, outcomesOf, presentClasses } from "../../core/confusion/confusion";
import type { ClassMetric, OverallMetric } from "../../core/confusion/metric";
import {
  accuracy,
  balancedAccuracy,
  basicOverallMetrics,
  chanceAgreement,
  kappa,
  mcc,
} from "../../core/confusion/overall-metrics";
import { transposed, withoutBlanks } from "../../core/confusion/recount";
import { sum } from "../../core/sum";
import type { Work } from "../../core/work";
import { formatMetric } from "../kit/format";
import { type Explanation, gathering, roundedSteps, type Variant, withVariants } from "./explanation";

export const EXPLAINED_METRICS = [...basicOverallMetrics, ...basicClassMetrics].map(({ name }) => name);

/** Among more classes, one or another has almost any value. */
const MOST_SEARCHED_CLASSES = 20;

/** A matrix, and the same cases as another tool might count them. */
interface Countings {
  readonly confusion: Confusion;
  readonly names: readonly string[];
  recounted(of: (confusion: Confusion) => number): Variant[];
}

const harmonic = (a: number, b: number): number => (2 * a * b) / (a + b);

function ofClasses({ confusion, names, recounted }: Countings, metric: ClassMetric): Explanation[] {
  const isRare = confusion.classCount > MOST_SEARCHED_CLASSES;
  return presentClasses(confusion).flatMap((index) => {
    const of = (matrix: Confusion, at = index): number => metric.of(outcomesOf(matrix, at));
    const [exact, found] = [precision, recall].map((part) => part.of(outcomesOf(confusion, index)));
    const aside =
      confusion.classCount === 2
        ? `That takes ${names[index]} as the positive class. With ${names[1 - index]} as the positive class it is ${formatMetric(of(confusion, 1 - index), 4)}.`
        : undefined;
    return withVariants(
      { metric: metric.name, subject: `${metric.name} of ${names[index]}`, value: of(confusion), aside, isRare },
      [
        ["It is 0/0, which scikit-learn and Weka report as 0.", of(confusion) || 0],
        ...recounted(of),
        ...(metric === f1
          ? roundedSteps("Precision and recall were", (round) => harmonic(round(exact), round(found)))
          : []),
      ],
    );
  });
}

function averagingVariants(confusion: Confusion, metric: ClassMetric, kind: Average): Variant[] {
  if (kind === "micro") return [];
  const changed = (change: (value: number) => number): number =>
    average(confusion, { ...metric, of: (outcomes) => change(metric.of(outcomes)) }, kind);
  const ours = average(confusion, metric, kind);
  const definedShare = changed((value) => Number(!Number.isNaN(value)));
  const occurring = presentClasses(confusion).filter((index) => confusion.actual[index] > 0);
  const overOccurring = sum(occurring.map((index) => metric.of(outcomesOf(confusion, index)) || 0)) / occurring.length;
  const [exact, found] = [precision, recall].map((part) => average(confusion, part, kind));
  const how = `It is the F1 of the ${kind} precision and the ${kind} recall. Here, as in scikit-learn, it is the mean of the classes' F1.`;
  const variants: (Variant | false)[] = [
    ["Classes whose value is 0/0 were skipped. Here they count as 0, as in scikit-learn.", ours / definedShare],
    [
      "Classes whose value is 0/0 were counted as 1. Here they count as 0, as in scikit-learn.",
      ours + 1 - definedShare,
    ],
    kind === "macro" && ["Classes that were only predicted, and never occur, were left out.", overOccurring],
    metric === f1 && [how, harmonic(exact, found)],
    metric === f1 &&
      kind === "macro" && [
        "Classes without any true positive were skipped, as caret's F1 is NA there.",
        ours / changed((value) => Number(value > 0)),
      ],
  ];
  return [...variants.filter((variant) => variant !== false), ...roundedSteps("Each class's value was", changed)];
}

function ofAverages({ confusion, recounted }: Countings, metric: ClassMetric): Explanation[] {
  return AVERAGES.flatMap((kind) => {
    const of = (matrix: Confusion): number => average(matrix, metric, kind);
    const aside = kind === "weighted" ? "That is Weka's Weighted Avg., and scikit-learn's weighted avg." : undefined;
    const ours = { metric: metric.name, subject: `${kind} average of ${metric.name}`, value: of(confusion), aside };
    return withVariants(ours, [...recounted(of), ...averagingVariants(confusion, metric, kind)]);
  });
}

/** The metrics of the catalogue that go by the name of a basic one elsewhere. */
const NAMESAKES = new Map<OverallMetric, readonly string[]>([
  [kappa, ["linear kappa", "quadratic kappa", "Scott pi", "Bennett S"]],
  [balancedAccuracy, ["adjusted balanced accuracy"]],
]);

function ofWhole(
  { confusion, names, recounted }: Countings,
  metric: OverallMetric,
  catalogue: OverallMetric[],
): Explanation[] {
  const classForm = classFormOf(metric);
  const chance = chanceAgreement(confusion) / confusion.total ** 2;
  const namesakes = catalogue.filter(({ name }) => NAMESAKES.get(metric)?.includes(name));
  const variants: Variant[] = [
    ...recounted(metric.of),
    ...namesakes.map(({ name, of }): Variant => [`It is the variant that METRIC calls "${name}".`, of(confusion)]),
  ];
  if (classForm)
    variants.push([
      `It is the mean over the classes of each one's ${metric.name} against the rest: ${classForm.formula}.`,
      average(confusion, classForm, "macro"),
    ]);
  if (metric === mcc) variants.push(["It is 0/0, which scikit-learn reports as 0.", metric.of(confusion) || 0]);
  if (metric === kappa)
    variants.push(
      ...roundedSteps(
        "The observed and the chance agreement were",
        (round) => (round(accuracy.of(confusion)) - round(chance)) / (1 - round(chance)),
      ),
    );
  if (classForm && confusion.classCount <= MOST_SEARCHED_CLASSES)
    for (const index of presentClasses(confusion))
      variants.push([
        `It is that of ${names[index]} against the rest: ${classForm.formula}.`,
        classForm.of(outcomesOf(confusion, index)),
      ]);
  return withVariants({ metric: metric.name, subject: metric.name, value: metric.of(confusion) }, variants);
}

/** Every number that a matrix may give, by our conventions and by others'. `places` puts its classes on a scale. */
export function* matrixExplanations(
  confusion: Confusion,
  names: readonly string[],
  places: number[],
): Work<Explanation[]> {
  const [swapped, answered] = [transposed(confusion), withoutBlanks(confusion)];
  const recounted: Countings["recounted"] = (of) => [
    ["Rows without a prediction were dropped. Here they count as mistakes.", of(answered)],
    [
      "The axes were transposed: actual and predicted changed places. Here rows are actual; in caret and many courses they are predicted.",
      of(swapped),
    ],
  ];
  const countings = { confusion, names, recounted };
  const catalogue = overallMetrics(places);
  const plain = (metric: string, subject: string, value: number): Explanation => ({
    metric,
    subject,
    value,
    isRare: true,
  });
  const rare =
    confusion.classCount > MOST_SEARCHED_CLASSES ? [] : classMetrics.filter((one) => !basicClassMetrics.includes(one));
  return yield* gathering([
    ...basicOverallMetrics.map((metric) => () => ofWhole(countings, metric, catalogue)),
    ...(confusion.classCount > 2 ? [ofAverages, ofClasses] : [ofClasses, ofAverages]).flatMap((explain) =>
      basicClassMetrics.map((metric) => () => explain(countings, metric)),
    ),
    ...catalogue
      .filter((metric) => !basicOverallMetrics.includes(metric) && metric !== f1OfMacroAverages)
      .map((metric) => () => [plain(metric.name, metric.name, metric.of(confusion))]),
    ...rare.map(
      ({ name, of }) =>
        () =>
          presentClasses(confusion).map((index) =>
            plain(name, `${name} of ${names[index]}`, of(outcomesOf(confusion, index))),
          ),
    ),
  ]);
}
