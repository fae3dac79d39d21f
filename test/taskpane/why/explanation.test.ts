import { finish } from "../../../src/core/work";
import { countsExplanations, splitExplanations } from "../../../src/taskpane/why/entropy-explanations";
import { matchesOf, readTyped } from "../../../src/taskpane/why/explanation";
import { matrixExplanations } from "../../../src/taskpane/why/matrix-explanations";
import { confusionFrom } from "../../support/matrices";

/** What is said of the first value of `metric` that fits. */
function answer(explanations, metric, typed) {
  const match = matchesOf(readTyped(typed), explanations).find((one) => one.metric === metric);
  return match && `${match.subject}: ${match.departure?.how ?? `ours. ${match.aside}`}`;
}

const ofMatrix = (...rows) =>
  finish(
    matrixExplanations(
      confusionFrom(rows),
      ["a", "b", "c"],
      rows.map((_, at) => at),
    ),
  );

describe("a matrix in which one class is never predicted", () => {
  const explanations = ofMatrix([5, 1, 0], [2, 4, 0], [1, 2, 0]);

  it.each([
    ["precision", "0.479", /weighted average of precision: ours.*Weka/],
    ["precision", "0.5982", /macro average of precision: .*0\/0 were skipped/],
    ["precision", "73.21%", /counted as 1/],
    ["precision", "5/6", /precision of a: The axes were transposed/],
    ["precision", "0", /precision of c: It is 0\/0/],
    ["F1", "0,4437", /F1 of the macro precision and the macro recall/],
    ["F1", "0.6648", /caret/],
    ["F1", "0.7163", /F1 of a: .*rounded to two decimals/],
    ["recall", "0.666", /recall of b: The last digit was cut off/],
    ["accuracy", "73.3", /mean over the classes/],
    ["balanced accuracy", "0.750", /that of a against the rest/],
    ["kappa", "0.400", /Bennett S/],
  ])("explains a %s of %s", (metric, typed, expected) => {
    expect(answer(explanations, metric, typed)).toMatch(expected);
  });

  it("invents no explanation", () => {
    expect(matchesOf(readTyped("0.123456"), explanations)).toEqual([]);
  });
});

it("names the other positive class of two", () => {
  expect(answer(ofMatrix([8, 10], [4, 8]), "precision", "0.444")).toMatch(/b as the positive class.*With a.*0.6667/);
});

it("knows that another tool may drop blank predictions", () => {
  expect(answer(ofMatrix([6, 1, 2], [1, 2, 0]), "accuracy", "0.80")).toMatch(/without a prediction were dropped/);
});

describe("entropy", () => {
  const outlook = {
    branches: [
      [2, 3],
      [4, 0],
      [3, 2],
    ],
    missing: 0,
  };
  const explanations = [...countsExplanations([4, 5, 15], "of x"), ...splitExplanations(outlook, "of outlook")];

  it.each([
    ["entropy", "0.8367", /base 3/],
    ["entropy", "0.9192", /natural/],
    ["entropy", "-1.326", /minus sign/],
    ["Gini", "0.4618", /not yet taken from 1/],
    ["gain", "0.6935", /left after the split/],
    ["gain", "0.293", /without weighting/],
    ["gain", "0.246", /rounded to three decimals/],
    ["gain ratio", "0.1564", /ours/],
  ])("explains a %s of %s", (metric, typed, expected) => {
    expect(answer(explanations, metric, typed)).toMatch(expected);
  });
});

it.each(["", "abc", "1/0", "1/2/3"])("reads no number in %j", (text) => {
  expect(readTyped(text)).toEqual([]);
});
