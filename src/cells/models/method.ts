import type { Learner, Rows } from "../../core/learners/learner";
import type { Work } from "../../core/work";
import type { Table } from "../cell";
import type { Options } from "./option";
import type { Schema } from "./schema";
import type { Stored } from "./stored";

/** A learner as a sheet sees it: its name, its options, and its fit as cells. */
export interface Method<Settings = unknown, Fit = unknown> {
  /** It lives in people's workbooks, in formulas and in stored models. */
  readonly name: string;
  readonly aliases: readonly string[];
  /** One sentence, for choosing among the methods. */
  readonly summary: string;
  readonly options: Options<Settings>;
  readonly learner: Learner<Settings, Fit>;
  /** The way out when a model is too large for a range, such as "lower trees or max_depth". */
  readonly shrink: string;
  /**
   * The rows of the stored model that follow its classes and features; they may differ in length. Numbers must be
   * finite, and are cut to 15 digits unless written with `exactly`.
   */
  write(fit: Fit, schema: Schema): Table;
  /** Reads just those rows back. It accepts nothing that could make `learner.scores` hang or fail. */
  read(stored: Stored, schema: Schema): Work<Fit>;
  /** Why the one row in `row` got the class `chosen`, as a table under a header. */
  explain(fit: Fit, row: Rows, schema: Schema, chosen: number): Table;
}
