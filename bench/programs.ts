import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { NODE_FLAGS } from "./timing";

export const CACHE = ".cache/bench";

/** A program of someone else's: the command that `variable` names, or else `command` on the PATH. */
export interface Program {
  readonly command: string;
  readonly variable: string;
  /** How to get it. */
  readonly advice: string;
}

export const PYTHON: Program = {
  command: "python3",
  variable: "MULTICLASS_PYTHON",
  advice: "pip install scikit-learn pandas lightgbm",
};
export const R: Program = {
  command: "Rscript",
  variable: "MULTICLASS_RSCRIPT",
  advice: 'install.packages("C50") in R',
};
export const WEKA: Program = { command: "weka", variable: "MULTICLASS_WEKA", advice: "apt-get install weka" };

const THREAD_VARIABLES = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "SC_NO_THREADED_CALCULATION"];

/** Runs a command on one thread, and gives what it printed. */
export function runAlone(command: string, args: readonly string[]): string {
  const env = { ...process.env, ...Object.fromEntries(THREAD_VARIABLES.map((name) => [name, "1"])) };
  return execFileSync(command, args, { env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

export function runProgram({ command, variable, advice }: Program, args: readonly string[]): string {
  try {
    return runAlone(process.env[variable] || command, args);
  } catch (error) {
    const reason = (error as Error).message.trim().split("\n").at(-1);
    throw new Error(`${command} could not run (${reason}): try ${advice}, or set ${variable} to its path.`);
  }
}

/**
 * Runs a script of the benchmark in a process of its own, and reads the JSON that it prints. It is compiled first: a
 * TypeScript loader detaches an ArrayBuffer, and from then on V8 checks each use of any typed array in that process.
 */
export function runScript<Result>(script: string, args: readonly string[], flags = NODE_FLAGS): Result {
  const outfile = `${CACHE}/script.cjs`;
  buildSync({ entryPoints: [script], outfile, bundle: true, platform: "node", packages: "external" });
  return JSON.parse(runAlone(process.execPath, [...flags, outfile, ...args]));
}
