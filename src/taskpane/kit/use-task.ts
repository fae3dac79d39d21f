import { startTransition, useEffect, useState } from "react";
import type { Watch } from "../../cells/jobs/job";
import { messageOf } from "./attempt";

export type Run<Result> = (watch: Required<Watch>) => Promise<Result>;

interface Status<Result> {
  readonly value?: Result;
  readonly failure?: string;
  /** The share that is done, once the task has shown itself to be slow. */
  readonly progress?: number;
}

export interface Task<Result> extends Status<Result> {
  readonly isCancelled: boolean;
  readonly cancel: () => void;
  readonly restart: () => void;
}

/** A quicker task shows no progress, and the last result stays until its own comes, so that nothing flickers. */
export const PATIENCE_MS = 150;

const IDLE = {};

/** Starts `run`, if there is one, whenever it is another function, and stops the one before. Memoise it. */
export function useTask<Result>(run: Run<Result> | undefined): Task<Result> {
  const [status, setStatus] = useState<Status<Result>>(IDLE);
  const [cancelled, setCancelled] = useState<{ run?: Run<Result> }>();
  const isCancelled = cancelled !== undefined && cancelled.run === run;
  useEffect(() => {
    if (!run || isCancelled) return setStatus(IDLE);
    const controller = new AbortController();
    const { signal } = controller;
    let progress = 0;
    const ticker = setInterval(() => setStatus({ progress }), PATIENCE_MS);
    const end = (last: Status<Result>): void => {
      clearInterval(ticker);
      if (!signal.aborted) startTransition(() => setStatus(last));
    };
    run({ signal, onProgress: (share) => (progress = share) }).then(
      (value) => end({ value }),
      (error) => end({ failure: messageOf(error) }),
    );
    return () => {
      clearInterval(ticker);
      controller.abort();
    };
  }, [run, isCancelled]);
  return { ...status, isCancelled, cancel: () => setCancelled({ run }), restart: () => setCancelled(undefined) };
}
