import { allFunctions } from "../../src/functions/families";
import { invoke } from "../../src/functions/invoke";
import { column } from "../support/call";

const errors = { undefinedValue: () => null, refusal: (message) => new Error(message) };
const rocAuc = allFunctions.find(({ name }) => name === "ROC_AUC")!;
const run = (scores, call) => invoke(rocAuc, [column(0, 0, 1, 1), column(...scores)], errors, call);

function setClockStep(milliseconds) {
  let now = 0;
  jest.spyOn(performance, "now").mockImplementation(() => (now += milliseconds));
}

afterEach(() => jest.restoreAllMocks());

test("short work answers at once", () => {
  setClockStep(0);
  expect(run([0.1, 0.4, 0.35, 0.8], { mayPause: true })).toEqual([[0.75]]);
});

describe("long work", () => {
  beforeEach(() => setClockStep(1000));

  it("pauses where the host allows, and gives the same result or refusal", async () => {
    await expect(run([0.1, 0.4, 0.35, 0.8], { mayPause: true })).resolves.toEqual([[0.75]]);
    await expect(run([0.1, 0.4, "high", 0.8], { mayPause: true })).rejects.toThrow("row 3 of scores");
  });

  it("is done at once for any other host", () => {
    expect(run([0.1, 0.4, 0.35, 0.8], {})).toEqual([[0.75]]);
  });
});
