// Times the named functions at three sizes, and prints the milliseconds of a call of each.
import { type Argument, type Cells, type Declared, declaredFunctions, fresh, loadAddin, unseenCopy } from "../addin";
import { repeat } from "../samples";
import { median, timeRuns } from "../timing";
import { argumentsFor, type Size, SMALL, TENFOLD, USUAL } from "./arguments";

/**
 * With fewer runs, the median still holds the compiling of code that no earlier function has used. A collection after
 * some sizes and not after others would distort the growth.
 */
const REPEATS = { runs: 15, leastMs: 0, mostMs: 1000, collects: false };

const call = loadAddin();

/** Small calls are timed by the thousand, with one model among them, as when filled down. */
async function timeCall(declared: Declared, size: Size): Promise<number> {
  const args = await argumentsFor(declared, size, call);
  const callCount = size === SMALL ? 1000 : 1;
  const isModel = (at: number): boolean => size !== SMALL && declared.parameters[at].name === "model";
  const copy = (): Argument[] => args.map((arg, at) => (isModel(at) ? unseenCopy(arg as Cells) : fresh(arg)));
  const { times } = await timeRuns(
    () => repeat(callCount, copy),
    async (calls) => {
      for (const copied of calls) await call(declared.name, ...copied);
    },
    REPEATS,
  );
  return median(times) / callCount;
}

async function main(): Promise<void> {
  const times: Record<string, number[]> = {};
  for (const declared of declaredFunctions().filter(({ name }) => process.argv.includes(name)))
    for (const size of [SMALL, USUAL, TENFOLD]) (times[declared.name] ??= []).push(await timeCall(declared, size));
  console.log(JSON.stringify(times));
}

main();
