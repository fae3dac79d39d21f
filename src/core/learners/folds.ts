import { seededRandom, shuffle } from "../random";

/** The rows class by class, in a random order within each class. */
function shuffledByClass(labels: Int32Array, classCount: number, seed: number): Int32Array {
  const next = new Int32Array(classCount + 1);
  const shuffled = new Int32Array(labels.length);
  for (let row = 0; row < labels.length; row++) next[labels[(shuffled[row] = row)] + 1]++;
  for (let label = 0; label < classCount; label++) next[label + 1] += next[label];
  shuffle(shuffled, seededRandom(seed));
  const order = new Int32Array(labels.length);
  for (let at = 0; at < shuffled.length; at++) order[next[labels[shuffled[at]]]++] = shuffled[at];
  return order;
}

/** Each row's fold. The folds, and each class's part in them, differ in size by one row at most. */
export function stratifiedFolds(labels: Int32Array, classCount: number, foldCount: number, seed: number): Int32Array {
  const folds = new Int32Array(labels.length);
  shuffledByClass(labels, classCount, seed).forEach((row, at) => (folds[row] = at % foldCount));
  return folds;
}

/** 1 for each row that is held out: `share` of all rows, rounded, and of each class to within a row. */
export function stratifiedHoldout(labels: Int32Array, classCount: number, share: number, seed: number): Uint8Array {
  const held = new Uint8Array(labels.length);
  shuffledByClass(labels, classCount, seed).forEach((row, at) => {
    held[row] = Math.round((at + 1) * share) - Math.round(at * share);
  });
  return held;
}
