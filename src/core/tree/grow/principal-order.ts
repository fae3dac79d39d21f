import type { Runs } from "./runs";
import type { View } from "./splitter";

const POWER_STEPS = 8;
/** Up to this many runs are quickest put in order by insertion. */
const FEW_RUNS = 32;

function ascending(positions: Float64Array, count: number): number[] {
  const order = new Array<number>(count);
  for (let run = 0; run < count; run++) {
    let at = run;
    while (count <= FEW_RUNS && at > 0 && positions[order[at - 1]] > positions[run]) order[at] = order[--at];
    order[at] = run;
  }
  return count <= FEW_RUNS ? order : order.sort((a, b) => positions[a] - positions[b]);
}

/**
 * The first `count` runs in order along the direction in which their class shares differ most (Coppersmith, Hong and
 * Hosking 1999). With two classes that is the order of one class's share, in which the best split is known to be a cut.
 */
export function principalOrder(runs: Runs, count: number, { node, perClass: [direction, next] }: View): number[] {
  const { starts, classes, amounts, weights, positions } = runs;
  const { classes: present, amounts: totals } = node.values;
  let weight = 0;
  for (let run = 0; run < count; run++) weight += weights[run];
  for (let at = 0; at < present.length; at++) direction[present[at]] = totals[at] / Math.sqrt(at + 1);
  if (present.length === 2) direction[present[1]] = 0;
  for (let step = present.length > 2 ? POWER_STEPS : 0; ; step--) {
    let mean = 0;
    for (let run = 0, at = 0; run < count; run++) {
      let sum = 0;
      for (const end = starts[run + 1]; at < end; at++) sum += direction[classes[at]] * amounts[at];
      positions[run] = sum / weights[run];
      mean += sum / weight;
    }
    if (step === 0) return ascending(positions, count);
    for (let at = 0; at < present.length; at++) next[present[at]] = 0;
    for (let run = 0, at = 0; run < count; run++) {
      const gap = positions[run] - mean;
      for (const end = starts[run + 1]; at < end; at++) next[classes[at]] += gap * amounts[at];
    }
    for (let at = 0; at < present.length; at++) direction[present[at]] = next[present[at]] / weight;
  }
}
