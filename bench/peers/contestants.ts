import { PYTHON, R, runProgram, runScript, WEKA } from "../programs";
import { REPEATS } from "../timing";
import type { Job, Peer } from "./jobs";
import { arffFilesOf } from "./tables";

/** What one contestant, in a process of its own, made of a job. */
export interface Outcome {
  /** Of each run, in milliseconds. */
  readonly times: readonly number[];
  readonly predictTimes?: readonly number[];
  /** Ours alone: when the model's cells are those of the call before. */
  readonly predictAgainTimes?: readonly number[];
  /** The accuracy on unseen rows, or the job's own result. */
  readonly answer: number;
  /** The whole process's peak up to the end of the first run, in bytes. */
  readonly memory?: number;
  readonly version?: string;
}

export type Contestant = Peer | "Multiclass";

/** Weka times itself, once. */
function runWeka(folder: string): Outcome {
  const [train, test] = arffFilesOf(folder);
  const report = runProgram(WEKA, ["-m", "4g", "-c", "weka.classifiers.trees.J48", "--", "-t", train, "-T", test]);
  const [, seconds] = /Time taken to build model: ([\d.]+)/.exec(report)!;
  const [, percent] = /on test data ===\s+Correctly Classified Instances +\d+ +([\d.]+)/.exec(report)!;
  return { times: [Number(seconds) * 1000], answer: Number(percent) / 100 };
}

export function runContestant(contestant: Contestant, job: Job, folder: string): Outcome {
  const args = [contestant, folder, JSON.stringify(job)];
  switch (contestant) {
    case "Multiclass":
    case "ml-confusion-matrix":
      return runScript("bench/peers/node-side.ts", args);
    case "C50":
      return JSON.parse(runProgram(R, ["bench/peers/c50.R", folder, ...Object.values(REPEATS).map(String)]));
    case "J48":
      return runWeka(folder);
    default:
      return JSON.parse(runProgram(PYTHON, ["bench/peers/python-side.py", ...args, JSON.stringify(REPEATS)]));
  }
}
