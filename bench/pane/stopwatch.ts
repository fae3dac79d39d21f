import type { Page } from "playwright-core";

/** What the page saw during one action, in milliseconds. */
export interface Lap {
  /** From the start to the paint that ends the action, less the waits for the test host. */
  readonly own: number;
  readonly longestBlock: number;
  /** The time from each frame to the next. */
  readonly frames: readonly number[];
}

interface Watched {
  sendToExcel(...args: unknown[]): Promise<unknown>;
  finishLap(): Promise<Lap>;
}

/** It runs in the page, so it stands alone. */
function startLap(goal?: string): void {
  const page = window as unknown as Watched;
  const { sendToExcel } = page;
  const start = performance.now();
  let [waiting, waitStart, waited] = [0, 0, 0];
  page.sendToExcel = async (...args) => {
    if (waiting++ === 0) waitStart = performance.now();
    const reply = await sendToExcel(...args);
    if (--waiting === 0) waited += performance.now() - waitStart;
    return reply;
  };

  const blocks = [0];
  const observer = new PerformanceObserver((list) => blocks.push(...list.getEntries().map(({ duration }) => duration)));
  observer.observe({ type: "longtask" });

  const frameTimes: number[] = [];
  let request = requestAnimationFrame(function onFrame() {
    frameTimes.push(performance.now());
    request = requestAnimationFrame(onFrame);
  });

  // A task that follows a frame's callbacks runs once that frame is painted.
  const timeAtPaint = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start - waited))),
    );
  const reached = new Promise<number>((resolve) =>
    new MutationObserver((_, watcher) => {
      if (!goal || !document.querySelector(goal)) return;
      watcher.disconnect();
      resolve(timeAtPaint());
    }).observe(document.body, { childList: true, subtree: true }),
  );

  page.finishLap = async () => {
    const own = await (goal ? reached : timeAtPaint());
    const frames = frameTimes.slice(1).map((time, at) => time - frameTimes[at]);
    // What is drawn or worked out after that paint must not block the page either.
    do await new Promise((resolve) => requestIdleCallback(resolve));
    while (document.querySelector("[role=progressbar]"));
    blocks.push(...observer.takeRecords().map(({ duration }) => duration));
    observer.disconnect();
    cancelAnimationFrame(request);
    page.sendToExcel = sendToExcel;
    return { own, frames, longestBlock: Math.max(...blocks) };
  };
}

/**
 * Times an action up to the first paint of `goal`, a selector, or without one to the paint that follows the action.
 * `busy` is the main thread's processor time until the page has come to rest.
 */
export async function timeAction(page: Page, action: () => unknown, goal?: string): Promise<Lap & { busy: number }> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySoFar = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
  };
  const busyBefore = await busySoFar();
  await page.evaluate(startLap, goal);
  await action();
  const lap = await page.evaluate(() => (window as unknown as Watched).finishLap());
  return { ...lap, busy: (await busySoFar()) - busyBefore };
}
