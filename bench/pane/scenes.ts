import type { Pane } from "../../test/support/excel/start-pane";
import type { Cells } from "../addin";
import { Sample } from "../samples";

/** Something that a user does in the pane. */
export interface Scene {
  readonly title: string;
  /** The sheet Data. */
  cells(): Cells;
  /** What comes before, and is not timed. */
  prepare?(pane: Pane): Promise<unknown>;
  act(pane: Pane): unknown;
  /** The selector of what the action is to bring. */
  readonly goal?: string;
  /** The most time of our own, in milliseconds. A movement is judged by its frames, and every scene by its blocks. */
  readonly target?: number | "smooth";
}

const MOVES = 60;

function sideBySide(left: Cells, right: Cells): Cells {
  return left.map((row, at) => [...row, ...right[at]]);
}

function pairs(rowCount: number, classCount: number, second: "predicted" | "scores" = "predicted"): Cells {
  const sample = new Sample(rowCount, classCount);
  return [["actual", second], ...sideBySide(sample.actual(), sample[second]())];
}

function twoModels(rowCount: number): Cells {
  const sample = new Sample(rowCount, 10);
  return [["actual", "predicted 1", "predicted 2"], ...sideBySide(sample.actual(), sample.predicted(2))];
}

function featureTable(rowCount: number): Cells {
  const sample = new Sample(rowCount, 5);
  return sideBySide(sample.features(20), [["class"], ...sample.actual()]);
}

const HEATMAP = "[role=grid][aria-label^='Confusion matrix']";
const SLIDER = "[aria-label='Move the cut-off']";

function select({ book }: Pane): void {
  book.select("Data!A:Z");
}

async function show(pane: Pane, selector: string): Promise<void> {
  select(pane);
  await pane.page.locator(selector).waitFor({ timeout: 300_000 });
}

function burst(pane: Pane): void {
  for (let row = 1; row < 20; row++) pane.book.select(`Data!A1:B${500 * row}`);
  select(pane);
}

async function openOrders(pane: Pane): Promise<void> {
  await show(pane, "table[aria-label='Overall metrics']");
  await pane.page.getByLabel("Order").focus();
}

async function openInsertMenu(pane: Pane): Promise<void> {
  await show(pane, SLIDER);
  await pane.page.getByRole("button", { name: "Insert", exact: true }).click();
}

async function zoomIn(pane: Pane): Promise<void> {
  await show(pane, HEATMAP);
  for (let step = 0; step < 4; step++) await pane.page.getByTitle("Zoom in").click();
  await pane.page.locator(HEATMAP).hover();
}

async function scroll({ page }: Pane): Promise<void> {
  for (let move = 0; move < MOVES; move++) await page.mouse.wheel(40, 40);
}

async function grabSlider(pane: Pane): Promise<void> {
  await show(pane, SLIDER);
  await pane.page.locator(SLIDER).hover({ position: { x: 10, y: 10 } });
  await pane.page.mouse.down();
}

async function drag({ page }: Pane): Promise<void> {
  const { x, y, width } = (await page.locator(SLIDER).boundingBox())!;
  await page.mouse.move(x + width - 10, y + 10, { steps: MOVES });
}

const heatmap = { act: select, goal: HEATMAP };
const manyClasses = (): Cells => pairs(50_000, 1000);

export const scenes: Record<string, Scene> = {
  heatmap: { title: "Selection to heatmap, 10,000 rows", cells: () => pairs(10_000, 10), ...heatmap, target: 150 },
  "heatmap-million": { title: "The same, 1M rows", cells: () => pairs(1_000_000, 10), ...heatmap, target: 1000 },
  "heatmap-classes": { title: "The same, 50,000 rows of 1,000 classes", cells: manyClasses, ...heatmap, target: 1000 },
  burst: {
    title: "20 selections at once, 10,000 rows",
    cells: () => pairs(10_000, 10),
    act: burst,
    goal: HEATMAP,
    target: 300,
  },
  curves: {
    title: "Selection to ROC curve, 100,000 rows",
    cells: () => pairs(100_000, 2, "scores"),
    act: select,
    goal: SLIDER,
    target: 1000,
  },
  comparison: {
    title: "Selection to two models compared, 1M rows",
    cells: () => twoModels(1_000_000),
    act: select,
    goal: "table[aria-label$='by model']",
  },
  "drawn-tree": {
    title: "Selection to drawn tree, 100,000 × 20",
    cells: () => featureTable(100_000),
    act: select,
    goal: "[role=tree]",
  },
  reorder: {
    title: "Reordering 1,000 classes",
    cells: manyClasses,
    prepare: openOrders,
    act: ({ page }) => page.keyboard.press("End"),
  },
  "insert-curves": {
    title: "Inserting the report on 1M scores",
    cells: () => pairs(1_000_000, 2, "scores"),
    prepare: openInsertMenu,
    act: ({ page }) => page.getByRole("menuitem", { name: "Values" }).click(),
    goal: "[aria-label=Dismiss]",
  },
  scroll: { title: "Scrolling 1,000 classes", cells: manyClasses, prepare: zoomIn, act: scroll, target: "smooth" },
  drag: {
    title: "Dragging a cut-off over 100,000 rows",
    cells: () => pairs(100_000, 2, "scores"),
    prepare: grabSlider,
    act: drag,
    target: "smooth",
  },
};
