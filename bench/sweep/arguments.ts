import type { Argument, Call, Cells, Declared } from "../addin";
import { className, repeat, Sample } from "../samples";

export interface Size {
  readonly rows: number;
  readonly classes: number;
  readonly features: number;
  /** Of a matrix, whose cells grow with the square of this. */
  readonly matrixClasses: number;
}

export const SMALL: Size = { rows: 14, classes: 3, features: 4, matrixClasses: 3 };
export const USUAL: Size = { rows: 5000, classes: 10, features: 8, matrixClasses: 30 };
export const TENFOLD: Size = { ...USUAL, rows: 50_000, matrixClasses: 95 };

/** These take a table of features or a model, or give a result for each row, which Excel limits to 5 MB. */
const ROW_BY_ROW = /^(?:features|model|counts|outputs|PREDICTED_CLASS|TRAIN_TEST_SPLIT)$/;

export function largestFor({ name, parameters }: Declared): Size {
  const isRowByRow = [name, ...parameters.map((parameter) => parameter.name)].some((word) => ROW_BY_ROW.test(word));
  return { rows: isRowByRow ? 100_000 : 1_000_000, classes: 3, features: 20, matrixClasses: 1000 };
}

type Makers = Record<string, () => Argument | Promise<Argument>>;

/** How to make each argument: by the parameter's name, or for one function by `FUNCTION.parameter`. */
function makersFor({ rows, classes, features, matrixClasses }: Size, call: Call): Makers {
  const sample = new Sample(rows, classes);
  const square = new Sample(0, matrixClasses);
  const headed = (): Cells => [["class"], ...sample.actual()];
  const train = (options: Argument): ReturnType<Call> =>
    call("TRAIN", sample.features(features), headed(), "CART", options);
  const coding = (): ReturnType<Call> => call("CODING_MATRIX", sample.classes(), "one-vs-rest");
  const each = (names: string, make: Makers[string]): Makers =>
    Object.fromEntries(names.split(" ").map((name) => [name, make]));
  return {
    ...each("actual data labels", () => sample.actual()),
    ...each("predicted predicted_or_class predicted_or_weighting predicted_a predicted_b", () => sample.predicted()),
    ...each("group attribute", () => sample.predicted()),
    ...each("scores scores_a scores_b BEST_THRESHOLD.attribute", () => sample.scores()),
    ...each("ROC_AUC_OVR.scores ROC_AUC_OVO.scores TOP_K_ACCURACY.scores PREDICTED_CLASS.scores", () =>
      sample.probabilities(),
    ),
    ...each("class class_a", () => className(0)),
    ...each("features rows", () => sample.features(features)),
    ...each("SPLIT_TABLE.labels COMPARE_MODELS.actual TRAIN.labels TREE_STEPS.labels CROSS_VALIDATE.labels", headed),
    class_b: () => className(1),
    matrix: () => square.matrix(),
    costs: () => square.matrix(),
    counts: () => sample.counts(rows > SMALL.rows ? rows : 1),
    predictions: () => [["first", "second", "third"], ...sample.predicted(3)],
    ratings: () => sample.predicted(3),
    cutoff: () => 0.5,
    k: () => 2,
    name: () => "F1",
    model: () => train(null),
    "TREE_FORMULA.model": () => train([["max_depth=5"]]),
    "TREE_STEPS.options": () => [["max_depth=5"]],
    row: () => sample.features(features).slice(0, 2),
    "CODING_MATRIX.classes": () => square.classes(),
    scheme: () => "one-vs-rest",
    coding,
    outputs: () => repeat(rows, (row) => repeat(classes, (column) => Math.sin(row + column))),
  };
}

/** Arguments that a function accepts. An optional one is given only if there is a maker for it. */
export async function argumentsFor({ name, parameters }: Declared, size: Size, call: Call): Promise<Argument[]> {
  const makers = makersFor(size, call);
  const args: Argument[] = [];
  for (const parameter of parameters) {
    const make = makers[`${name}.${parameter.name}`] ?? makers[parameter.name];
    if (!make && !parameter.optional) throw new Error(`The sweep cannot make ${name}'s argument ${parameter.name}`);
    args.push(make ? await make() : null);
  }
  return args;
}
