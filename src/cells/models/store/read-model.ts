import { SCHEMES } from "../../../core/learners/coding";
import { Refusal } from "../../../core/refusal";
import type { Work } from "../../../core/work";
import type { Grid } from "../../cell";
import type { Input } from "../../input";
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

interface Reading {
  readonly cells: Grid;
  parsing: Work<Model>;
  model?: Model;
}

/** A filled-down formula sends the same model again and again, and comparing cells is far quicker than parsing them. */
let recent: Reading[] = [];

function readingOf(input: Input): Reading {
  const cells = input.cells.map((row) => row.slice());
  return { cells, parsing: parseModel({ ...input, cells }) };
}

/**
 * The model that cells hold. A damaged, cut-off or newer one is refused as such. Calls that read the same cells at the
 * same time share the work.
 */
export function* readingModel(input: Input): Work<Model> {
  const reading = recent.find(({ cells }) => sameCells(cells, input.cells)) ?? readingOf(input);
  recent = [reading, ...recent.filter((other) => other !== reading)].slice(0, MODELS_KEPT);
  try {
    while (!reading.model) {
      const step = reading.parsing.next();
      if (step.done) reading.model = step.value;
      else yield step.value;
    }
  } catch (error) {
    // Calls that wait for it must meet the same refusal, and it must not take a sound model's place.
    reading.parsing = parseModel({ ...input, cells: reading.cells });
    recent = recent.filter((other) => other !== reading);
    throw error;
  }
  return reading.model;
}
