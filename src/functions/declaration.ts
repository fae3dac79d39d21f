import type { Cell, Grid, Table, Value } from "../cells/cell";
import type { Input } from "../cells/input";
import type { Work } from "../core/work";

export interface Parameter<Read> {
  readonly name: string;
  readonly help: string;
  readonly optional: boolean;
  /** A range, in which a blank and a 0 may mean different things, or a single value. */
  readonly shape: "range" | "value";
  /** Set where a blank and a 0 do mean the same, so that a host which confuses them need not be asked. */
  readonly blankIsZero?: boolean;
  /** The names that it accepts, if it takes one of a few. */
  readonly choices?: readonly string[];
  /** Turns the argument into what the body takes. An omitted argument is undefined; a single value is one cell. */
  readonly read: (input: Input | undefined) => Read;
}

export interface Example {
  /** As typed in a cell, with the prefix: nested ML functions, array constants, and references into `sheet`. */
  readonly formula: string;
  /** Cells from A1 on. */
  readonly sheet?: readonly (readonly (Value | null)[])[];
  /** The result, or the first rows and columns of a long one. Numbers are right to the digits given. */
  readonly result: Value | Table;
}

export type Result = Value | Table;

export interface Call {
  /** Aborts when Excel cancels the call. Only a `cancelable` function is given one. */
  readonly signal?: AbortSignal;
  /** Whether the host takes a promise from any function, so that long work can pause. */
  readonly mayPause?: boolean;
}

/** A worksheet function. Its registration, metadata, reference page, pane entry and example tests all come from this. */
export interface Declaration<Arguments extends readonly unknown[] = readonly unknown[]> {
  /** Without the prefix. It lives in people's workbooks, as does the order of the parameters. */
  readonly name: string;
  /** One sentence, which Excel shows while the formula is typed. */
  readonly summary: string;
  /** Paragraphs for the reference page; `backticks` mark code. */
  readonly details?: readonly string[];
  readonly parameters: { readonly [At in keyof Arguments]: Parameter<Arguments[At]> };
  readonly cancelable?: boolean;
  /** Only a `cancelable` function may give a promise. Any may give work, which is done at once if it is short. */
  body(args: Arguments, call: Call): Result | Work<Result> | Promise<Result>;
  readonly examples: readonly Example[];
}

export interface Family {
  readonly title: string;
  readonly functions: readonly Declaration[];
}

/** An argument as Excel passes it: null if omitted. */
export type Argument = Cell | Grid | undefined;

export const NAMESPACE = "ML";

/** Types a function's body from its parameters. */
export function declareFunction<const Arguments extends readonly unknown[]>(
  declaration: Declaration<Arguments>,
): Declaration {
  return declaration as Declaration;
}

/** "ML.ENTROPY(counts, [base])" */
export function signatureOf({ name, parameters }: Declaration): string {
  const names = parameters.map((parameter) => (parameter.optional ? `[${parameter.name}]` : parameter.name));
  return `${NAMESPACE}.${name}(${names.join(", ")})`;
}
