import type { Work } from "../../core/work";
import type { Value } from "../cell";
import type { Line } from "../input";
import { type Labels, readingLabels } from "../labels/read-labels";
import { MOST_SEGMENTS } from "../limits";

/** Actual and predicted labels, and the segment of each row: a position in `names`, or -1 for a blank. */
export interface Segments {
  readonly labels: Labels;
  readonly groups: Int32Array;
  readonly names: readonly Value[];
}

export function* readingSegments(actual: Line, predicted: Line, group: Line, headerRows?: number): Work<Segments> {
  const labels = yield* readingLabels([actual, predicted], { beside: [group], start: headerRows });
  const { classes, codes } = yield* readingLabels([group], { start: labels.start, peers: true, most: MOST_SEGMENTS });
  return { labels, groups: codes[0], names: classes };
}
