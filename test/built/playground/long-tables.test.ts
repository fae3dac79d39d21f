import { readXlsx } from "hucre/xlsx";
import { type OpenSpreadsheet, openSpreadsheet } from "../../support/open-spreadsheet";
import { area, planOf } from "../../support/workbook-contract";

declare const multiclass: any;

const ROW_COUNT = 60_000;
const numbers = Array.from({ length: ROW_COUNT }, (_, at) => at + 1);
const WHOLE = `A1:B${ROW_COUNT}`;

let sheet: OpenSpreadsheet;
beforeAll(async () => void (sheet = await openSpreadsheet()));

/** Compared as text, since jest takes long to explain a difference between long lists. */
const expectSame = (found, wanted) => expect(JSON.stringify(found) === JSON.stringify(wanted)).toBe(true);

const openNumbers = (name) => sheet.openFile(`${name}.csv`, numbers.join("\n"));

/** Sent as text, which Playwright passes much faster. */
const writeBeside = (name, entries) =>
  sheet.page.evaluate(([beside, text]) => multiclass.workbook.insertBeside(beside, JSON.parse(text)), [
    area(`A1:A${ROW_COUNT}`, name),
    JSON.stringify(entries),
  ] as const);

const cellsIn = async (name) => {
  await sheet.calculated();
  const read = async (where) => JSON.stringify((await multiclass.workbook.read([where]))[0].cells);
  return JSON.parse(await sheet.page.evaluate(read, area(WHOLE, name)));
};

const step = (way: "undo" | "redo") => sheet.page.evaluate((way) => multiclass.api[way](), way);

it("writes a long column beside a table as one step for Undo", async () => {
  await openNumbers("beside");
  const entries = numbers.map((number) => [number % 20_000 === 0 ? { formula: `=-A${number}` } : -number]);
  await writeBeside("beside", entries);
  const both = numbers.map((number) => [number, -number]);
  expectSame(await cellsIn("beside"), both);
  await step("undo");
  expectSame(
    await cellsIn("beside"),
    numbers.map((number) => [number, null]),
  );
  await step("redo");
  expectSame(await cellsIn("beside"), both);
});

it("adds a long sheet as one step for Undo", async () => {
  const entries = numbers.map((number) => [number, "Infinity"]);
  const plan = JSON.stringify(planOf({ name: "Long", blocks: [{ row: 0, column: 0, entries }] }));
  await sheet.page.evaluate((text) => multiclass.workbook.insertSheet(JSON.parse(text)), plan);
  await step("undo");
  expect(await sheet.sheetNames()).not.toContain("Long");
  await step("redo");
  expectSame(await cellsIn("Long"), entries);
});

/** Types in a cell in the first pause after a write. A clock that races makes every band a slice of its own. */
const typeDuringWrite = (address) =>
  sheet.page.evaluate((address) => {
    let time = performance.now();
    performance.now = () => (time += 30);
    const listening = multiclass.api.addEvent(multiclass.api.Event.CommandExecuted, ({ id }) => {
      if (id !== "sheet.mutation.set-range-values") return;
      listening.dispose();
      queueMicrotask(() => {
        Reflect.deleteProperty(performance, "now");
        multiclass.api.getActiveWorkbook().getActiveSheet().getRange(address).setValue("mine");
      });
    });
  }, address);

it("stops writing rather than overwrite what is typed meanwhile", async () => {
  await openNumbers("typed");
  await typeDuringWrite(`B${ROW_COUNT}`);
  await expect(
    writeBeside(
      "typed",
      numbers.map((number) => [number]),
    ),
  ).rejects.toThrow("edited while this was being written");
  expect(await sheet.cells(`B${ROW_COUNT}`)).toEqual([["mine"]]);
});

it("saves the rows as they stand at one moment, and counts a later edit as unsaved", async () => {
  await openNumbers("moving");
  await sheet.page.evaluate(() => {
    const shown = multiclass.api.getActiveWorkbook().getActiveSheet();
    // A row is deleted in the pause after row 1,000 is first looked at, which a jump of the clock brings on.
    const rows = shown.getSheet().getCellMatrix().getMatrix();
    const { now } = performance;
    const row = rows[1000];
    const arm = () =>
      Object.defineProperty(rows, 1000, {
        configurable: true,
        get() {
          Object.defineProperty(rows, 1000, { value: row, writable: true });
          performance.now = () => now.call(performance) + 1000;
          queueMicrotask(() => Reflect.deleteProperty(performance, "now") && shown.deleteRows(0, 1));
          return row;
        },
      });
    addEventListener("click", arm, { capture: true, once: true });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message === "write") {
        Worker.prototype.postMessage = postMessage;
        shown.getRange("A1").setValue("later");
      }
      postMessage.call(this, message);
    };
  });
  const { sheets } = await readXlsx(new Uint8Array(await sheet.save()));
  expectSame(sheets[0].rows.flat(), numbers.slice(1));
  await sheet.status.getByText("moving", { exact: true }).waitFor();
  expect(await sheet.status.innerText()).toContain("not saved");
});

it("writes nothing beside a table on a protected sheet", async () => {
  await sheet.openFile("locked.csv", "1\n2");
  await sheet.page.evaluate(() => void multiclass.api.getActiveWorkbook().setEditable(false));
  await expect(sheet.call("insertBeside", area("A1:A2", "locked"), [["x"]])).rejects.toThrow("is protected");
  expect(await sheet.cells("B1")).toEqual([[null]]);
});

it("saves when the server can no longer be reached", async () => {
  await sheet.page.context().setOffline(true);
  const { sheets } = await readXlsx(new Uint8Array(await sheet.save()));
  expect(sheets[0].rows).toEqual([[1], [2]]);
});
