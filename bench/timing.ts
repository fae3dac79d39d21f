/** Every contestant repeats a job for `runs` runs and `leastMs`, but starts none after `mostMs`. */
export const REPEATS = { runs: 7, leastMs: 500, mostMs: 4000 };

/** Making an input for longer than this leaves work for the collector, which is not the job's. */
const LARGE_INPUT_MS = 5;

/** The flags under which Node is measured. The first keeps its compiler and its collector on the one thread too. */
export const NODE_FLAGS = ["--single-threaded", "--expose-gc"];

/** As in a browser, the compiler and the collector may work beside the main thread. */
export const HOST_FLAGS = ["--expose-gc"];

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function peakMemory(): number {
  return process.resourceUsage().maxRSS * 1024;
}

export interface Runs<Result> {
  /** The processor time of each, in milliseconds. */
  readonly times: readonly number[];
  /** The process's peak by the end of the first, in bytes. */
  readonly memory: number;
  /** Of the last. */
  readonly result: Result;
}

/** Repeats a job. `prepare` is not timed. */
export async function timeRuns<Input, Result>(
  prepare: () => Input,
  job: (input: Input) => Result | Promise<Result>,
  { runs, leastMs, mostMs, collects } = { ...REPEATS, collects: true },
): Promise<Runs<Result>> {
  const times: number[] = [];
  for (let spent = 0, memory = 0; ;) {
    const preparing = cpuMilliseconds();
    const input = prepare();
    if (collects && cpuMilliseconds() - preparing > LARGE_INPUT_MS) globalThis.gc?.();
    const start = cpuMilliseconds();
    const result = await job(input);
    times.push(cpuMilliseconds() - start);
    memory ||= peakMemory();
    spent += times.at(-1)!;
    if ((times.length >= runs && spent >= leastMs) || spent > mostMs) return { times, memory, result };
  }
}
