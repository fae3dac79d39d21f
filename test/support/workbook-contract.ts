import { type Area, parseBox } from "../../src/cells/address";
import type { Value } from "../../src/cells/cell";
import type { SheetPlan } from "../../src/workbook/sheet-plan";
import type { Workbook } from "../../src/workbook/workbook";
import { until } from "./until";

/** A workbook, and a user at it. An address such as "A1:B2,D1:D2" is on the sheet that is shown. */
export interface Subject {
  readonly workbook: Workbook;
  select(address: string): unknown;
  edit(address: string, value: Value): unknown;
  /** Hides whole rows, such as "3:4". */
  hideRows(address: string): unknown;
  setNumberFormat(address: string, format: string): unknown;
  merge(address: string): unknown;
  deleteSheet(name: string): unknown;
  sheetNames(): string[] | Promise<string[]>;
  shownSheet(): string | Promise<string>;
  /** On the sheet that is shown. Anything falsy where the cell has no formula. */
  formulaAt(address: string): unknown;
}

/** Each sheet's rows from A1 on. The first sheet is shown. */
export type StartingSheets = Record<string, (Value | { error: string } | null)[][]>;

export const area = (address, sheet = "Data"): Area => ({ sheet, ...parseBox(address) });

export function planOf(parts: Partial<SheetPlan> = {}): SheetPlan {
  return {
    name: "Report",
    blocks: [],
    styles: [],
    colorScales: [],
    columnWidths: [],
    charts: [],
    pictures: [],
    ...parts,
  };
}

const PETS = [
  ["id", "actual", "predicted"],
  [1, "cat", "cat"],
  [2, "cat", "dog"],
  [3, "dog", "dog"],
];

const TRICKY = ["=1+1", "+SUM(A1)", "-2", "@A1", 'a"b', "'quoted", "1-2", "007", "1e3", "50%", "TRUE", "WAHR", "#N/A"];

/** What every implementation of `Workbook` must do. */
export function describeWorkbookContract(open: (sheets: StartingSheets) => Promise<Subject>) {
  const cellsOf = async ({ workbook }: Subject, where: Area) => (await workbook.read([where]))[0].cells;

  describe("selection", () => {
    it("gives several areas in the order chosen, with whole columns cut to the used range", async () => {
      const subject = await open({ Data: PETS });
      await subject.select("C:C,B:B");
      expect(await subject.workbook.selection()).toEqual({ areas: [area("C1:C4"), area("B1:B4")] });
    });

    it("gives the filled region around one cell, and not what lies past a gap", async () => {
      const subject = await open({ Data: [...PETS, [], ["a note"]] });
      await subject.select("B2");
      expect(await subject.workbook.selection()).toEqual({ areas: [area("B2")], region: area("A1:C4") });
    });

    it.each([
      ["on an empty sheet", [], "A1:C9"],
      ["away from the data", PETS, "H20"],
    ])("is empty %s", async (_, rows, address) => {
      const subject = await open({ Data: rows });
      await subject.select(address);
      expect(await subject.workbook.selection()).toEqual({ areas: [] });
    });

    it("goes to an area on a sheet with an odd name", async () => {
      const name = "Bob's data! (1)";
      const subject = await open({ Data: [], [name]: PETS });
      await subject.workbook.select(area("B2:C3", name));
      expect(await subject.shownSheet()).toBe(name);
      expect((await subject.workbook.selection()).areas).toEqual([area("B2:C3", name)]);
    });
  });

  describe("reading", () => {
    it("tells blanks, zeros, truth values, errors and text that looks like them apart", async () => {
      const subject = await open({ Data: [[null, 0, false, { error: "#N/A" }, "#1", "1", 1.5]] });
      expect(await cellsOf(subject, area("A1:G1"))).toEqual([
        [null, 0, false, { type: "Error", code: "#N/A" }, "#1", "1", 1.5],
      ]);
    });

    it("gives a block for each area, on any sheet", async () => {
      const { workbook } = await open({ Data: PETS, Other: [["x"]] });
      const areas = [area("C3:C4"), area("A1", "Other"), area("A2:B2")];
      expect(await workbook.read(areas)).toMatchObject([
        { area: areas[0], cells: [["dog"], ["dog"]], hiddenRows: [] },
        { area: areas[1], cells: [["x"]] },
        { area: areas[2], cells: [[1, "cat"]] },
      ]);
    });

    it("gives formatted numbers as numbers, and names the formats that show dates", async () => {
      const subject = await open({ Data: [["day", "share"], ...[1, 2].map((day) => [46_000 + day, day / 4])] });
      await subject.setNumberFormat("A2:A3", "yyyy-mm-dd");
      await subject.setNumberFormat("B2:B3", "0%");
      const [{ cells, dateFormats }] = await subject.workbook.read([area("A1:B3")]);
      expect(cells[1]).toEqual([46_001, 0.25]);
      expect([dateFormats[0], dateFormats[1] ?? "none"]).toEqual(["yyyy-mm-dd", "none"]);
    });

    it("reads hidden rows too, and says which they are", async () => {
      const subject = await open({ Data: PETS });
      await subject.hideRows("3:3");
      expect(await subject.workbook.read([area("B2:B4"), area("B3")])).toMatchObject([
        { cells: [["cat"], ["cat"], ["dog"]], hiddenRows: [1] },
        { cells: [["cat"]], hiddenRows: [0] },
      ]);
    });

    it("names a sheet that has been deleted", async () => {
      const subject = await open({ Data: PETS, Old: PETS });
      await subject.deleteSheet("Old");
      await expect(subject.workbook.read([area("A1", "Old")])).rejects.toThrow(/"Old" has been renamed or deleted/);
      await expect(subject.workbook.select(area("A1", "Old"))).rejects.toThrow(/"Old" has been renamed or deleted/);
    });

    it("refuses more cells than memory holds", async () => {
      const { workbook } = await open({ Data: PETS });
      await expect(workbook.read([area("A:Z")])).rejects.toThrow(/past the limit/);
    });
  });

  describe("a new sheet", () => {
    it("is shown, with its blocks in place and its formulas as formulas", async () => {
      const subject = await open({ Data: PETS });
      const blocks = [
        { row: 0, column: 0, entries: [["Title"]] },
        { row: 1, column: 1, entries: [[1.5, true], [null], ["", "x", { formula: "=B2*2" }]] },
      ];
      expect(await subject.workbook.insertSheet(planOf({ blocks }))).toBe("Report");
      expect(await subject.shownSheet()).toBe("Report");
      expect(await cellsOf(subject, area("A1:C4", "Report"))).toEqual([
        ["Title", null, null],
        [null, 1.5, true],
        [null, null, null],
        [null, null, "x"],
      ]);
      expect(await subject.formulaAt("D4")).toBe("=B2*2");
    });

    it("keeps text as text, whatever it looks like", async () => {
      const subject = await open({ Data: PETS });
      await subject.workbook.insertSheet(planOf({ blocks: [{ row: 0, column: 0, entries: [TRICKY] }] }));
      expect(await cellsOf(subject, area("A1:M1", "Report"))).toEqual([TRICKY]);
      expect(await subject.formulaAt("A1")).toBeFalsy();
    });

    it("shows an undefined number as #DIV/0!", async () => {
      const subject = await open({ Data: PETS });
      await subject.workbook.insertSheet(planOf({ blocks: [{ row: 0, column: 0, entries: [[NaN, Infinity]] }] }));
      const error = { type: "Error", code: "#DIV/0!" };
      expect(await cellsOf(subject, area("A1:B1", "Report"))).toMatchObject([[error, error]]);
    });

    it("takes a legal name that no sheet has, even when several are asked for at once", async () => {
      const subject = await open({ Data: PETS });
      const names = ["data", "data", "a/b"].map((name) => subject.workbook.insertSheet(planOf({ name })));
      expect(await Promise.all(names)).toEqual(["data (2)", "data (3)", "a b"]);
      expect(await cellsOf(subject, area("A1:C4"))).toEqual(PETS);
    });

    it("can be removed again, which shows the sheet from before", async () => {
      const subject = await open({ Data: PETS, Last: [] });
      await subject.workbook.removeSheet(await subject.workbook.insertSheet(planOf()));
      expect([await subject.sheetNames(), await subject.shownSheet()]).toEqual([["Data", "Last"], "Data"]);
    });
  });

  describe("writing beside data", () => {
    it("takes the nearest empty columns, and keeps text as text", async () => {
      const subject = await open({ Data: PETS });
      const entries = [["=guess"], ["1-2"], [2], [true]];
      expect(await subject.workbook.insertBeside(area("A1:B4"), entries)).toEqual(area("D1:D4"));
      expect(await cellsOf(subject, area("A1:D4"))).toEqual(PETS.map((row, at) => [...row, ...entries[at]]));
    });

    it("passes over a gap that is too narrow, and over merged cells", async () => {
      const subject = await open({ Data: [["a"], ["b", null, "mine"]] });
      await subject.merge("D1:E1");
      const entries = [
        [1, 2],
        [3, 4],
      ];
      expect(await subject.workbook.insertBeside(area("A1:A2"), entries)).toEqual(area("F1:G2"));
      expect(await cellsOf(subject, area("C2"))).toEqual([["mine"]]);
    });

    it("gives two writes at once a place each", async () => {
      const subject = await open({ Data: [["a"]] });
      await Promise.all(["b", "c"].map((text) => subject.workbook.insertBeside(area("A1"), [[text]])));
      expect(await cellsOf(subject, area("A1:C1"))).toEqual([["a", "b", "c"]]);
    });
  });

  describe("listening", () => {
    it("tells of a new selection until it is unsubscribed", async () => {
      const subject = await open({ Data: PETS });
      const [dropped, kept] = [jest.fn(), jest.fn()];
      subject.workbook.onSelectionChanged(dropped)();
      subject.workbook.onSelectionChanged(kept);
      await subject.select("B2:C3");
      await until(() => kept.mock.calls.length > 0);
      expect(dropped).not.toHaveBeenCalled();
    });

    it("tells where a cell was edited", async () => {
      const subject = await open({ Data: PETS });
      const listener = jest.fn();
      subject.workbook.onCellsChanged(listener);
      await subject.edit("C3", "cat");
      await until(() => listener.mock.calls.length > 0);
      expect(listener).toHaveBeenCalledWith(area("C3"));
    });

    it.each([
      ["hidden rows", (subject) => subject.hideRows("2:2")],
      ["a deleted sheet", (subject) => subject.deleteSheet("Old")],
    ])("tells of %s", async (_, change) => {
      const subject = await open({ Data: PETS, Old: [] });
      const listener = jest.fn();
      subject.workbook.onCellsChanged(listener);
      await change(subject);
      await until(() => listener.mock.calls.length > 0);
      expect(listener).toHaveBeenCalled();
    });
  });
}
