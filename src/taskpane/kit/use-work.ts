import { useMemo } from "react";
import { drive, nextTask, runSlice } from "../../cells/jobs/drive";
import { Refusal } from "../../core/refusal";
import type { Work } from "../../core/work";
import { type Run, useTask } from "./use-task";

interface Working<Result> {
  /** Absent until the work is done. */
  readonly result?: Result;
  /** The share that is done. */
  readonly progress: number;
}

/**
 * Runs work in slices, anew whenever `start` is another function, so give it a `useCallback`. Short work is done at
 * once, and shows no progress. A failure goes to the view's guard.
 */
export function useWork<Result>(start: () => Work<Result>): Working<Result> {
  const [first, rest] = useMemo(() => {
    const work = start();
    const rest: Run<{ first: unknown; result: Result }> = async ({ signal, onProgress }) => {
      // React starts all of a view's effects in one task.
      await nextTask();
      return { first, result: await drive(work, signal, onProgress) };
    };
    const first = runSlice(work);
    return [first, rest] as const;
  }, [start]);
  const { value, failure, progress } = useTask(first.done ? undefined : rest);
  if (first.done) return { result: first.value, progress: 1 };
  if (failure) throw new Refusal(failure);
  return value?.first === first ? { result: value.result, progress: 1 } : { progress: progress ?? first.value };
}
