// Calls one function once on a very large input, and prints the longest time for which it held the thread.
import { declaredFunctions, fresh, loadAddin } from "../addin";
import { argumentsFor, largestFor } from "./arguments";

export interface Block {
  /** Elapsed milliseconds. */
  readonly longest: number;
  /** Whether the result was past the 5 MB that Excel takes. */
  readonly isRefused: boolean;
}

async function main(): Promise<Block> {
  const call = loadAddin();
  const declared = declaredFunctions().find(({ name }) => name === process.argv[2])!;
  const args = fresh(await argumentsFor(declared, largestFor(declared), call));
  globalThis.gc?.();
  let [longest, last, isDone, isRefused] = [0, performance.now(), false, false];
  const tick = (): void => {
    longest = Math.max(longest, -last + (last = performance.now()));
    if (!isDone) setImmediate(tick);
  };
  tick();
  try {
    await call(declared.name, ...args);
  } catch (error) {
    if (!(error as Error).message.includes("5 MB")) throw error;
    isRefused = true;
  }
  isDone = true;
  tick();
  return { longest, isRefused };
}

main().then((block) => console.log(JSON.stringify(block)));
