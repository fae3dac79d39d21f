import type { Browser } from "playwright-core";
import { launchBrowser } from "../../test/support/browser";
import { Host } from "../../test/support/excel/host";
import { startPane } from "../../test/support/excel/start-pane";
import { formatTime } from "../format";
import { type Section, verdict } from "../section";
import { type Scene, scenes } from "./scenes";
import { timeAction } from "./stopwatch";

const LONGEST_BLOCK_MS = 200;

/** The browser reports no task shorter than this. */
const SHORTEST_REPORTED_MS = 50;

/** Nineteen frames in twenty must come within two beats of a 60 Hz screen. */
const SMOOTH_FRAME_MS = 34;

async function play({ title, cells, prepare, act, goal, target }: Scene, browser: Browser): Promise<string[]> {
  const host = new Host({ sheets: { Empty: [], Data: cells() } });
  const context = await browser.newContext({ viewport: { width: 350, height: 800 } });
  // tsx wraps functions in this helper, also those that are sent to the page.
  await context.addInitScript("globalThis.__name = (named) => named");
  const pane = await startPane(context, host);
  await pane.page.getByRole("button").first().waitFor();
  await prepare?.(pane);
  host.syncCount = 0;
  const { own, busy, longestBlock, frames } = await timeAction(pane.page, () => act(pane), goal);
  await context.close();
  const slowFrame = frames.toSorted((a, b) => a - b)[Math.floor(frames.length * 0.95)];
  const isMovement = target === "smooth";
  const [time, limit] = isMovement ? [slowFrame, SMOOTH_FRAME_MS] : [own, target ?? Infinity];
  const wanted = target ? formatTime(limit) : `no block over ${formatTime(LONGEST_BLOCK_MS)}`;
  return [
    title,
    formatTime(time) + (isMovement ? " a frame" : ""),
    formatTime(busy),
    longestBlock > 0 ? formatTime(longestBlock) : `under ${SHORTEST_REPORTED_MS} ms`,
    String(host.syncCount),
    verdict(time <= limit && longestBlock <= LONGEST_BLOCK_MS, wanted),
  ];
}

export const pane: Section = {
  name: "pane",
  header: ["Action", "Own time", "Main thread busy", "Longest block", "Syncs", "Target"],
  jobs: Object.keys(scenes),
  async *rows(chosen) {
    const browser = await launchBrowser();
    try {
      for (const job of chosen) yield await play(scenes[job], browser);
    } finally {
      await browser.close();
    }
  },
};
