// Runs one job with the add-in or with ml-confusion-matrix, and prints an Outcome.
import { ConfusionMatrix } from "ml-confusion-matrix";
import { sumOver } from "../../src/core/sum";
import { fresh, loadAddin, unseenCopy } from "../addin";
import { timeRuns } from "../timing";
import type { Outcome } from "./contestants";
import type { Job } from "./jobs";
import { rangesOf } from "./tables";

const [contestant, folder] = process.argv.slice(2);
const job: Job = JSON.parse(process.argv[4]);

async function countWithLibrary(): Promise<Outcome> {
  const { times, memory, result } = await timeRuns(
    () => rangesOf(folder, "train").map((range) => range.slice(1).flat() as string[]),
    ([actual, predicted]) => ConfusionMatrix.fromLabels(actual, predicted),
  );
  return { times, memory, answer: result.getAccuracy() };
}

async function evaluate(): Promise<Outcome> {
  const call = loadAddin();
  const { times, memory, result } = await timeRuns(
    () => rangesOf(folder, "train"),
    (ranges) => call(job.task, ...ranges),
  );
  const [[answer]] = job.task === "CONFUSION_MATRIX" ? await call("ACCURACY", result) : result;
  return { times, memory, answer: answer as number };
}

async function learn(): Promise<Outcome> {
  const call = loadAddin();
  const options = job.rounds ? [[`rounds=${job.rounds}`]] : null;
  const {
    times,
    memory,
    result: model,
  } = await timeRuns(
    () => rangesOf(folder, "train"),
    (ranges) => call("TRAIN", ...ranges, job.task, options),
  );
  const [unseen, labels] = rangesOf(folder, "test");
  const { times: predictTimes, result: predicted } = await timeRuns(
    () => [unseenCopy(model), fresh(unseen)],
    (ranges) => call("PREDICT", ...ranges),
  );
  const { times: predictAgainTimes } = await timeRuns(
    () => fresh([model, unseen]),
    (ranges) => call("PREDICT", ...ranges),
  );
  const hits = sumOver(labels.length - 1, (row) => +(predicted[row + 1][0] === labels[row + 1][0]));
  return { times, memory, predictTimes, predictAgainTimes, answer: hits / (labels.length - 1) };
}

const run = contestant === "ml-confusion-matrix" ? countWithLibrary : job.table.kind === "features" ? learn : evaluate;
run().then((outcome) => console.log(JSON.stringify(outcome)));
