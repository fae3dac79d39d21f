import { Refusal } from "../refusal";
import { asStep, type Work } from "../work";
import { classTotals } from "./class-weights";
import { type Coding, codingOf, type Scheme, voterOf } from "./coding";
import type { Dataset, Learner, Rows } from "./learner";
import { bytesOf } from "./memory";
import { inBlocks } from "../blocks";
import { rowsBetween, rowsWhere, subsetOf } from "./subset";
import { writeVoteScores } from "./vote-scores";

export interface StrategyFit<Fit> {
  readonly coding: Coding;
  /** Per problem, a fit whose class 0 is the +1 side; or a fixed output where a side had no rows, as in a fold. */
  readonly fits: readonly (Fit | number)[];
}

function binaryData(data: Dataset, codes: Int8Array): Dataset {
  const part = codes.includes(0)
    ? subsetOf(
        data,
        rowsWhere(data.rowCount, (row) => codes[data.labels[row]] !== 0),
      )
    : data;
  return { ...part, classCount: 2, labels: part.labels.map((label) => +(codes[label] < 0)) };
}

function writeOutputs(scores: Float64Array | number, outputs: Float64Array, problem: number, width: number): void {
  for (let at = problem, row = 0; at < outputs.length; at += width, row++)
    outputs[at] = typeof scores === "number" ? scores : scores[2 * row] - scores[2 * row + 1];
}

/** Each problem's output for each row, row after row: the probability of its +1 side less that of its -1 side. */
export function* binaryOutputs<Fit>(
  learner: Learner<unknown, Fit>,
  { fits }: StrategyFit<Fit>,
  rows: Rows,
): Work<Float64Array> {
  const outputs = new Float64Array(rows.rowCount * fits.length);
  for (const [problem, fit] of fits.entries()) {
    const scores = typeof fit === "number" ? fit : yield* asStep(learner.scores(fit, rows, 2), problem, fits.length);
    writeOutputs(scores, outputs, problem, fits.length);
  }
  return outputs;
}

const MOST_BYTES = 500_000_000;

const OUTPUTS_PER_BLOCK = 1_000_000;

/** A learner of many classes made of one that is only ever given two. */
export function strategyLearner<Settings, Fit>(
  learner: Learner<Settings, Fit>,
  scheme: Scheme,
): Learner<Settings, StrategyFit<Fit>> {
  return {
    *fit(data, settings) {
      const coding = codingOf(scheme, data.classCount);
      const fits: (Fit | number)[] = [];
      let bytes = 0;
      for (const codes of coding.problems) {
        const binary = binaryData(data, codes);
        const [plus, minus] = classTotals(binary);
        if (plus && minus) fits.push(yield* asStep(learner.fit(binary, settings), fits.length, coding.problems.length));
        else fits.push(Math.sign(plus - minus));
        bytes += bytesOf(fits.at(-1));
        if ((bytes / fits.length) * coding.problems.length > MOST_BYTES)
          throw new Refusal(
            `The ${coding.problems.length} models of ${scheme} would not fit in memory together: leave strategy out, since every method takes many classes by itself.`,
          );
        yield fits.length / coding.problems.length;
      }
      return { coding, fits };
    },

    *scores(fit, rows, classCount) {
      const scores = new Float64Array(rows.rowCount * classCount);
      const width = fit.fits.length;
      const voter = voterOf(fit.coding);
      function* scoreBlock(first: number, end: number): Work<void> {
        const outputs = yield* asStep(binaryOutputs(learner, fit, rowsBetween(rows, first, end)), 0, 2);
        const decoding = inBlocks(end - first, 60 * (width + classCount), (start, stop) => {
          const part = scores.subarray((first + start) * classCount, (first + stop) * classCount);
          writeVoteScores(voter, outputs.subarray(start * width), width, part);
        });
        yield* asStep(decoding, 1, 2);
      }
      const size = Math.ceil(OUTPUTS_PER_BLOCK / (width + 1));
      const blockCount = Math.ceil(rows.rowCount / size);
      for (let block = 0; block < blockCount; block++)
        yield* asStep(scoreBlock(block * size, Math.min((block + 1) * size, rows.rowCount)), block, blockCount);
      return scores;
    },

    importance({ fits }, featureCount) {
      const totals = new Float64Array(featureCount);
      for (const fit of fits)
        if (typeof fit !== "number") learner.importance(fit, featureCount).forEach((part, at) => (totals[at] += part));
      return totals;
    },
  };
}
