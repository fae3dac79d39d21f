import { SCHEMES } from "../../../core/learners/coding";
import { Refusal } from "../../../core/refusal";
import { finish, type Work } from "../../../core/work";
import type { Grid } from "../../cell";
import type { Input } from "../../input";
import { drive } from "../../jobs/drive";
import { payloadBytes } from "../../payload";
import { quote } from "../../wording";
import { methods } from "../methods";
import { methodOf, type Model } from "../model";
import { readHead } from "./head";
import { unseal } from "./seal";

function* parseModel(input: Input): Work<Model> {
  const { method, strategy: scheme, stored } = yield* unseal(input);
  const strategy = scheme === "none" ? scheme : SCHEMES.find((known) => known === scheme);
  if (!strategy || !methods.some(({ name }) => name === method))
    throw new Refusal(
      `The model uses ${quote(strategy ? method : scheme)}, from a newer version of Multiclass: update the add-in, or train the model again.`,
    );
  const { schema, rest } = readHead(stored);
  return { method, strategy, schema, fit: yield* methodOf({ method, strategy }).read(rest, schema) };
}

function sameCells(a: Grid, b: Grid): boolean {
  if (a.length !== b.length || a[0].length !== b[0].length) return false;
  for (let row = 0; row < a.length; row++)
    for (let column = 0; column < a[row].length; column++) if (a[row][column] !== b[row][column]) return false;
  return true;
}

const MODELS_KEPT = 4;

/** A model of more bytes than this is read with pauses. */
const MOST_BYTES_AT_ONCE = 300_000;

/** A filled-down formula sends the same model again and again, and comparing cells is far quicker than parsing them. */
let recent: { cells: Grid; model: Model | Promise<Model> }[] = [];

/**
 * Uses the model that cells hold: at once, unless it is large. A damaged, cut-off or newer one is refused as such. The
 * reading is not cancelled with a call, since other calls may be waiting for it.
 */
export function withModel<Result>(
  input: Input,
  use: (model: Model) => Result | Promise<Result>,
): Result | Promise<Result> {
  let entry = recent.find(({ cells }) => sameCells(cells, input.cells));
  if (!entry) {
    const cells = input.cells.map((row) => row.slice());
    const isLarge = payloadBytes(cells, MOST_BYTES_AT_ONCE) > MOST_BYTES_AT_ONCE;
    entry = { cells, model: (isLarge ? drive : finish)(parseModel({ ...input, cells })) };
  }
  recent = [entry, ...recent.filter((other) => other !== entry)].slice(0, MODELS_KEPT);
  return entry.model instanceof Promise ? entry.model.then(use) : use(entry.model);
}
