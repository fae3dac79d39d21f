import { atProgress, type Work } from "../../work";

/** Divides a vector, in place, by a rough estimate of a function's second derivatives. */
export type Flatten = (vector: Float64Array) => Float64Array;

/** A smooth convex function. */
export interface Objective {
  /** Gives its value at `point`, and writes its gradient there. */
  valueAt(point: Float64Array, gradient: Float64Array): Work<number>;
  /** It should cost no more than about so many `passes` of `valueAt`. */
  flattenAt(point: Float64Array, passes: number): Work<Flatten>;
}

interface Step {
  readonly move: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

const STEPS_REMEMBERED = 10;
const MOST_ITERATIONS = 1000;
const FIRST_RENEWAL = 5;
const LEAST_PASSES = 15;
const MOST_HALVINGS = 30;
const SUFFICIENT_DECREASE = 1e-4;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function addScaled(target: Float64Array, scale: number, source: Float64Array): Float64Array {
  for (let at = 0; at < target.length; at++) target[at] += scale * source[at];
  return target;
}

/** The two-loop recursion: the gradient times the inverse Hessian that `flatten` and the last steps suggest. */
function uphill(gradient: Float64Array, steps: readonly Step[], flatten: Flatten): Float64Array {
  const direction = gradient.slice();
  const shares: number[] = [];
  for (let at = steps.length - 1; at >= 0; at--) {
    shares[at] = dot(steps[at].move, direction) / steps[at].curvature;
    addScaled(direction, -shares[at], steps[at].change);
  }
  flatten(direction);
  const last = steps.at(-1);
  if (last) addScaled(direction, last.curvature / dot(last.change, flatten(last.change.slice())) - 1, direction);
  steps.forEach(({ move, change, curvature }, at) =>
    addScaled(direction, shares[at] - dot(change, direction) / curvature, move),
  );
  return direction;
}

/**
 * The lowest point, by L-BFGS (Nocedal and Wright, Numerical Optimization, 7.2), with the second derivatives estimated
 * anew at ever longer intervals. It stops when a step promises to lower the value by less than `tolerance`.
 */
export function* minimize(objective: Objective, start: Float64Array, tolerance: number): Work<Float64Array> {
  let point = start;
  let gradient = new Float64Array(start.length);
  let value = yield* atProgress(objective.valueAt(point, gradient), 0);
  let flatten = yield* atProgress(objective.flattenAt(point, LEAST_PASSES), 0);
  const steps: Step[] = [];
  let progress = 0;
  for (let iteration = 0, renewal = FIRST_RENEWAL; iteration < MOST_ITERATIONS; iteration++) {
    if (iteration === renewal) {
      flatten = yield* atProgress(objective.flattenAt(point, Math.max(iteration, LEAST_PASSES)), progress);
      renewal *= 2;
    }
    const direction = uphill(gradient, steps, flatten);
    const slope = dot(direction, gradient);
    if (!(slope > tolerance)) break;
    progress = Math.max(progress, iteration / MOST_ITERATIONS, Math.log(slope) / Math.log(tolerance));
    const nextGradient = new Float64Array(point.length);
    let next = point;
    let nextValue = value;
    for (let halvings = 0, length = 1; ; halvings++, length /= 2) {
      if (halvings === MOST_HALVINGS) return point;
      next = addScaled(point.slice(), -length, direction);
      nextValue = yield* atProgress(objective.valueAt(next, nextGradient), progress);
      if (nextValue < value - SUFFICIENT_DECREASE * length * slope) break;
    }
    const move = addScaled(next.slice(), -1, point);
    const change = addScaled(nextGradient.slice(), -1, gradient);
    const curvature = dot(move, change);
    if (curvature > 0 && steps.push({ move, change, curvature }) > STEPS_REMEMBERED) steps.shift();
    [point, gradient, value] = [next, nextGradient, nextValue];
  }
  return point;
}
