import type { Work } from "../work";
import { firstBranchFor, type Groups } from "./node-test";
import { CountReader, CountWriter, Malformed, numberReader, writeNumbers } from "./streams";
import { blankTree, nodeCount, type Tree } from "./tree";

/*
 * Trees as streams of bytes. Each stream holds one kind of fact about node after node, so that it compresses well.
 * Their order and content live in people's workbooks.
 */
const COUNT_STREAMS = ["sizes", "shapes", "features", "routes", "groups", "classes"] as const;
type Streams<Stream> = Record<(typeof COUNT_STREAMS)[number], Stream>;

/** Then come two streams each for the thresholds, the amounts and the weights. */
export const STREAM_COUNT = COUNT_STREAMS.length + 6;

function streamsOf<Stream>(make: (at: number) => Stream): Streams<Stream> {
  return Object.fromEntries(COUNT_STREAMS.map((name, at) => [name, make(at)])) as Streams<Stream>;
}

function packGroups({ categories, branches, other }: Groups, stream: CountWriter): void {
  stream.add(other + 1);
  stream.add(categories.length);
  categories.forEach((category, at) => {
    stream.add(at === 0 ? category : category - categories[at - 1] - 1);
    stream.add(branches[at]);
  });
}

function unpackGroups(stream: CountReader, categoryCount: number, branchCount: number): Groups {
  const other = stream.next(branchCount + 1) - 1;
  const categories: number[] = [];
  const branches: number[] = [];
  for (let left = stream.next(categoryCount + 1), least = 0; left > 0; left--) {
    least += stream.next(categoryCount - least);
    categories.push(least++);
    branches.push(stream.next(branchCount));
  }
  return other === 1 && branches.every((branch) => branch === 0)
    ? firstBranchFor(categories)
    : { categories, branches, other };
}

export function packTrees(trees: readonly Tree[]): Uint8Array[] {
  const streams = streamsOf(() => new CountWriter());
  const [thresholds, amounts, weights]: number[][] = [[], [], []];
  for (const tree of trees) {
    streams.sizes.add(nodeCount(tree));
    streams.sizes.add(tree.classes.length);
    for (let node = 0; node < nodeCount(tree); node++) {
      const valueCount = tree.valueStart[node + 1] - tree.valueStart[node];
      const branchCount = tree.childCount[node];
      // The commonest inner node, with two branches and no values, takes the one byte 1.
      streams.shapes.add(branchCount === 0 ? 2 * valueCount : 4 * (branchCount - 2) + (valueCount > 0 ? 3 : 1));
      if (branchCount === 0) {
        if (!tree.holdsCounts) weights.push(tree.weight[node]);
        continue;
      }
      if (valueCount > 0) streams.sizes.add(valueCount);
      streams.features.add(tree.feature[node]);
      streams.routes.add(2 * (tree.missing[node] + 1) + tree.metMissing[node]);
      const groups = tree.groups[node];
      if (groups) packGroups(groups, streams.groups);
      else thresholds.push(tree.threshold[node]);
    }
    for (let at = 0; at < tree.classes.length; at++) {
      streams.classes.add(tree.classes[at]);
      amounts.push(tree.amounts[at]);
    }
  }
  return [
    ...COUNT_STREAMS.map((name) => streams[name].bytes()),
    ...[thresholds, amounts, weights].flatMap(writeNumbers),
  ];
}

/** What unpacked trees must fit. */
export interface TreeKind {
  readonly categoryCounts: readonly number[];
  readonly classCount: number;
  readonly holdsCounts: boolean;
}

function check(isSound: boolean): void {
  if (!isSound) throw new Malformed();
}

/** Gives each node the weight of what is in it or below it. */
function addUpWeights({ holdsCounts, parent, childCount, weight, valueStart, amounts }: Tree): void {
  for (let node = parent.length - 1; node >= 0; node--) {
    if (childCount[node] > 0) check(weight[node] > 0 && weight[node] < Infinity);
    else if (holdsCounts) for (let at = valueStart[node]; at < valueStart[node + 1]; at++) weight[node] += amounts[at];
    if (node > 0) weight[parent[node]] += weight[node];
    // An empty leaf predicts from its parent's values.
    if (holdsCounts && weight[node] === 0) check(node > 0 && valueStart[parent[node] + 1] > valueStart[parent[node]]);
  }
}

/** Reverses `packTrees`. It throws `Malformed` rather than give a tree that could not predict. */
export function* unpackTrees(
  bytes: readonly Uint8Array[],
  { categoryCounts, classCount, holdsCounts }: TreeKind,
): Work<Tree[]> {
  const { sizes, shapes, features, routes, groups, classes } = streamsOf((at) => new CountReader(bytes[at]));
  const [nextThreshold, nextAmount, nextWeight] = [0, 2, 4].map((at) =>
    numberReader(bytes[COUNT_STREAMS.length + at], bytes[COUNT_STREAMS.length + at + 1]),
  );

  const unpackTest = (tree: Tree, node: number, branchCount: number): void => {
    const feature = (tree.feature[node] = features.next(categoryCounts.length));
    const route = routes.next(2 * (branchCount + 1));
    tree.missing[node] = (route >> 1) - 1;
    tree.metMissing[node] = route & 1;
    if (categoryCounts[feature] > 0) {
      tree.threshold[node] = NaN;
      tree.groups[node] = unpackGroups(groups, categoryCounts[feature], branchCount);
    } else check((tree.threshold[node] = nextThreshold()) > -Infinity && branchCount === 2);
  };

  const unpackTree = (): Tree => {
    const count = sizes.next(shapes.left + 1);
    const tree = blankTree(count, sizes.next(classes.left + 1), holdsCounts);
    let nextNode = 1;
    for (let node = 0; node < count; node++) {
      const shape = shapes.next(2 ** 30);
      let valueCount = shape >> 1;
      if (shape & 1) {
        const branchCount = (tree.childCount[node] = (shape >> 2) + 2);
        valueCount = shape & 2 ? sizes.next(classCount + 1) : 0;
        check(node < nextNode && nextNode + branchCount <= count);
        tree.firstChild[node] = nextNode;
        for (let branch = 0; branch < branchCount; branch++) tree.parent[nextNode++] = node;
        unpackTest(tree, node, branchCount);
      } else if (!holdsCounts) check((tree.weight[node] = nextWeight()) >= 0);
      check(valueCount <= classCount);
      tree.valueStart[node + 1] = tree.valueStart[node] + valueCount;
    }
    check(nextNode === count && tree.valueStart[count] === tree.classes.length);
    for (let at = 0; at < tree.classes.length; at++) {
      tree.classes[at] = classes.next(classCount);
      const amount = (tree.amounts[at] = nextAmount());
      check(Number.isFinite(amount) && (amount > 0 || !holdsCounts));
    }
    addUpWeights(tree);
    return tree;
  };

  const trees: Tree[] = [];
  while (sizes.left > 0) {
    trees.push(unpackTree());
    yield 1 - shapes.left / bytes[COUNT_STREAMS.indexOf("shapes")].length;
  }
  return trees;
}
