import { DEFAULT_METHOD, methods } from "../../cells/models/methods";
import { optional, range, value } from "../parameters";

export const modelParameter = {
  ...range("model", "The whole result of TRAIN, such as G1#, or a pasted copy of it."),
  blankIsZero: true,
};

/** The arguments of `readTraining`. */
export const trainingParameters = [
  range("features", "The columns to learn from, with their header row."),
  range("labels", "Each row's class, with its header: as tall as features."),
  {
    ...optional(value("method", `How to learn; ${DEFAULT_METHOD} if omitted.`)),
    choices: methods.map(({ name }) => name),
  },
  optional(range("options", 'Text such as "max_depth=3, seed=7", or two columns of names and values.')),
] as const;
