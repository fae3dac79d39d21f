import { codingOf, problemCount, type Scheme, voterOf, votesAt } from "../../core/learners/coding";
import { binaryOutputs, type StrategyFit, strategyLearner } from "../../core/learners/strategy";
import { finish } from "../../core/work";
import { problemName, sidesOf } from "./coding";
import type { Method } from "./method";
import type { Schema } from "./schema";

function binarySchema({ features, classes }: Schema, codes: Int8Array): Schema {
  return { features, classes: sidesOf(codes, classes) };
}

/** A method that learns each problem of a coding matrix with another. Its models stand one below the other. */
export function withStrategy(method: Method, scheme: Scheme): Method<unknown, StrategyFit<unknown>> {
  return {
    ...method,
    learner: strategyLearner(method.learner, scheme),
    shrink: `leave strategy out, or ${method.shrink}`,

    // Only a fold can lack a class, so no problem of a model to be stored has a fixed output.
    write: ({ coding, fits }, schema) =>
      coding.problems.flatMap((codes, problem) => {
        const rows = method.write(fits[problem], binarySchema(schema, codes));
        return [["Problem", problemName(codes, schema.classes), "rows", rows.length], ...rows];
      }),

    *read(stored, schema) {
      if (problemCount(scheme, schema.classes.length) > stored.rowCount) throw stored.damage(0, 0);
      const coding = codingOf(scheme, schema.classes.length);
      let row = 0;
      const fits: unknown[] = [];
      for (const codes of coding.problems) {
        const part = stored.part(row + 1, stored.number(row, 3, { min: 1, whole: true }));
        row += 1 + part.rowCount;
        fits.push(yield* method.read(part, binarySchema(schema, codes)));
      }
      return { coding, fits };
    },

    explain(fit, row, { classes }) {
      const outputs = finish(binaryOutputs(method.learner, fit, row));
      const votes = votesAt(voterOf(fit.coding), outputs);
      return [
        ["Problem", "Output", "Favours"],
        ...fit.coding.problems.map((codes, problem) => {
          const output = outputs[problem];
          return [
            problemName(codes, classes),
            output,
            output === 0 ? "neither" : sidesOf(codes, classes)[output > 0 ? 0 : 1],
          ];
        }),
        ["Class", "Mean of code × output"],
        ...classes.map((label, at) => [label, votes[at]]),
      ];
    },
  };
}
