import fc from "fast-check";
import { layOutBars } from "../../../src/taskpane/charts/bar-layout";
import { KEY_WIDTH } from "../../../src/taskpane/charts/frame";
import { textWidth } from "../../../src/taskpane/kit/text-width";
import { layOutLines } from "../../../src/taskpane/charts/line-layout";
import { penOf, SERIES_COLORS } from "../../../src/taskpane/charts/palette";

const unit = { title: "share", range: [0, 1] } as const;
const lines = (series, axis: any = unit) => ({ kind: "lines", title: "Lines", x: axis, y: axis, series }) as const;
const bars = (series, rest = {}) =>
  ({ kind: "bars", title: "Bars", categories: ["a", "b"], axis: { title: "value" }, series, ...rest }) as const;
const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

describe("lines", () => {
  it("run from corner to corner of the plot, with a gap at an undefined point", () => {
    const points = pointsOf([0, 0], [0, 1], [0.5, NaN], [1, 1], [1, 0]);
    const { plot, lines: drawn } = layOutLines(lines([{ name: "a", points }]), 300);
    const { left, right, top, bottom } = plot;
    expect(drawn[0].path).toBe(`M${left},${bottom}L${left},${top}M${right},${top}L${right},${bottom}`);
  });

  it("make room on the axis for their intervals", () => {
    const points = [{ x: 0, y: 1, interval: [-3, 7] }];
    expect(layOutLines(lines([{ name: "a", points }], { title: "" }), 300).y.scale.domain()).toEqual([-4, 8]);
  });

  it("have a legend that fits any width and height, without the guides", () => {
    const names = fc.array(fc.string({ maxLength: 90, size: "max" }), { minLength: 2, maxLength: 8 });
    fc.assert(
      fc.property(names, fc.integer({ min: 200, max: 600 }), (names, width) => {
        const series = [...names.map((name) => ({ name, points: [] })), { name: "chance", points: [], look: "guide" }];
        const { legend, height } = layOutLines(lines(series), width, 400);
        expect([legend.length, height]).toEqual([names.length, 400]);
        for (const key of legend) expect(key.x + KEY_WIDTH + textWidth(key.name)).toBeLessThanOrEqual(width);
      }),
    );
  });
});

describe("bars", () => {
  it("start at zero, on either side of it", () => {
    const { x, bars: drawn } = layOutBars(bars([{ name: "a", values: [-1, 3] }]), 300);
    expect(drawn.map(({ span }) => span)).toEqual([
      [x.scale(0), x.scale(-1)],
      [x.scale(0), x.scale(3)],
    ]);
    expect(x.scale(-1)).toBeLessThan(x.scale(0));
  });

  it("leave zero out only as dots", () => {
    const lowest = (look) => layOutBars(bars([{ name: "a", values: [0.91, 0.93] }], { look }), 300).x.scale.domain()[0];
    expect([lowest("bars"), lowest("dots")]).toEqual([0, 0.91]);
  });

  it("show a dash, and no bar or whisker, for what is undefined", () => {
    const series = {
      name: "a",
      values: [0.5, NaN],
      intervals: [
        [0.4, 0.6],
        [NaN, NaN],
      ],
    };
    const { x, bars: drawn } = layOutBars(bars([series]), 300);
    expect(drawn[0]).toMatchObject({ text: "0.500", whisker: [x.scale(0.4), x.scale(0.6)] });
    expect(drawn[1]).toMatchObject({ text: "–", span: undefined, whisker: undefined });
  });

  it("shorten a long name and keep most of the width", () => {
    const { labels, plot } = layOutBars(bars([{ name: "a", values: [1] }], { categories: ["x".repeat(200)] }), 300);
    expect(labels[0].text).toMatch(/^x{10,20}…$/);
    expect(plot.right - plot.left).toBeGreaterThan(140);
  });
});

describe("the palette", () => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const share = parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    }, 0.05);

  it.each(SERIES_COLORS)("has %s stand out from the light and the dark background", (color) => {
    expect(luminance("#ffffff") / luminance(color)).toBeGreaterThan(3);
    expect(luminance(color) / luminance("#292929")).toBeGreaterThan(3);
  });

  it("draws 15 series in 15 ways", () => {
    expect(new Set(Array.from({ length: 15 }, (_, at) => JSON.stringify(penOf(at)))).size).toBe(15);
  });
});
