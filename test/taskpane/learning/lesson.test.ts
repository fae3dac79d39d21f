import { finish } from "../../../src/core/work";
import { besideLesson, trainFormula } from "../../../src/taskpane/learning/insertions";
import { answerColumns, readingLesson, readLessonTraining, sheetRowOf } from "../../../src/taskpane/learning/lesson";
import { guessClassColumn } from "../../../src/taskpane/source/guess-columns";
import { readData } from "../../support/data";
import { lessonFrom } from "../../support/lesson";
import { sourceFrom } from "../../support/source";

const WEATHER = readData("weather-numeric");

function formulaWithout(cells, index) {
  const source = sourceFrom(cells);
  const lesson = finish(readingLesson(source, source.columns[4], new Map([[index, "ignore"]])));
  return trainFormula(lesson, readLessonTraining(lesson, "CART", { max_depth: "2", min_leaf: " " }));
}

test("an unticked column is cut off the range, or else ignored by name", () => {
  const labels = `'Data'!$E$1:$E$15, "CART"`;
  expect(formulaWithout(WEATHER, 0)).toBe(`ML.TRAIN('Data'!$B$1:$D$15, ${labels}, "max_depth=2")`);
  expect(formulaWithout(WEATHER, 2)).toBe(`ML.TRAIN('Data'!$A$1:$D$15, ${labels}, "max_depth=2, ignore=humidity")`);
});

test("an unticked column whose name would read as an option is left out of the range", () => {
  const cells = [WEATHER[0].map((name, at) => (at === 2 ? "wet, seed=3" : name)), ...WEATHER.slice(1)];
  expect(formulaWithout(cells, 2)).toMatch(/^ML.TRAIN\(CHOOSE.*\$B\$15\), IF\('Data'!\$D\$1.*"max_depth=2"\)$/);
});

test("a table without a header loses no row, and its results stay level with it", async () => {
  const { lesson } = lessonFrom(readData("iris").slice(1));
  expect(lesson.table.data.rowCount).toBe(150);
  expect(lesson.table.schema.features[0].name).toBe("Column A");
  const entries = await besideLesson(lesson, ["row"], (row) => [sheetRowOf(lesson, row)]);
  expect(entries.flat()).toEqual(Array.from({ length: 150 }, (_, at) => at + 1));
});

test("a refusal names the sheet's cell, below a title too", () => {
  const cells = [["Golf", null, null, null, null], ...WEATHER.map((row) => [...row])];
  cells[5][1] = "warm";
  expect(() => lessonFrom(cells)).toThrow('"warm" in cell B6');
});

test("inserted predictions are taken neither for the class nor for features", () => {
  const more = (row, at) => (at === 0 ? ["predicted (C4.5)", "no", "yes"] : [row[4], 0.25, 0.75]);
  const source = sourceFrom(WEATHER.map((row, at) => [...row, ...more(row, at)]));
  const classColumn = guessClassColumn(source);
  expect(classColumn.name).toBe("play");
  expect(answerColumns(source, classColumn).map(({ name }) => name)).toEqual(["predicted (C4.5)", "no", "yes"]);
});
