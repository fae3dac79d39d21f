import type { Cell, Grid, Value } from "../cells/cell";
import type { Input } from "../cells/input";
import { drive, nextTask, runSlice } from "../cells/jobs/drive";
import { fitToSheet } from "../cells/result";
import { Refusal } from "../core/refusal";
import { finish, type Work } from "../core/work";
import type { Argument, Call, Declaration, Result } from "./declaration";

/** How a host makes its error cells. */
export interface Errors<HostError> {
  /** #DIV/0! */
  undefinedValue(): HostError;
  /** #VALUE! with a message. */
  refusal(message: string): HostError;
}

export type Answer<HostError> = (Value | HostError)[][];

/** Excel drops a longer message. */
const LONGEST_MESSAGE = 1000;

function inputOf(name: string, argument: Argument): Input | undefined {
  if (argument == null) return undefined;
  const cells = Array.isArray(argument) ? (argument as Grid) : [[argument as Cell]];
  return cells[0]?.length ? { name, cells } : undefined;
}

function isWork(started: ReturnType<Declaration["body"]>): started is Work<Result> {
  return typeof started === "object" && "next" in started;
}

function runWork(work: Work<Result>, { mayPause, signal }: Call): Result | Promise<Result> {
  if (!mayPause) return finish(work);
  const first = runSlice(work);
  return first.done ? first.value : nextTask().then(() => drive(work, signal));
}

/** Calls a function as a host does, cells in and cells out. Bad input throws, or rejects with, the host's #VALUE!. */
export function invoke<HostError>(
  declaration: Declaration,
  args: readonly Argument[],
  errors: Errors<HostError>,
  call: Call = {},
): Answer<HostError> | Promise<Answer<HostError>> {
  const write = (result: Result): Answer<HostError> => fitToSheet(result, errors.undefinedValue);
  const fail = (error: unknown): never => {
    const reason = error instanceof Error ? error.message : String(error);
    const message = error instanceof Refusal ? reason : `${declaration.name} failed unexpectedly: ${reason}`;
    throw errors.refusal(message.slice(0, LONGEST_MESSAGE));
  };
  try {
    const read = declaration.parameters.map((parameter, at) => parameter.read(inputOf(parameter.name, args[at])));
    const started = declaration.body(read, call);
    const result = isWork(started) ? runWork(started, call) : started;
    return result instanceof Promise ? result.then(write).catch(fail) : write(result);
  } catch (error) {
    return fail(error);
  }
}
