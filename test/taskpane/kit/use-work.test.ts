import { JSDOM } from "jsdom";
import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { useWork } from "../../../src/taskpane/kit/use-work";
import { until } from "../../support/until";

const { window } = new JSDOM("");
Object.defineProperty(globalThis, "window", { get: () => window, configurable: true });
afterAll(() => window.close());

/** Work that goes on until it is told to end. */
function workFor(result) {
  const control = { steps: 0, isOver: false, start };
  function* start() {
    for (; !control.isOver; control.steps++) yield 0;
    return result;
  }
  return control;
}

test("other work takes the place of the last, whose result is never shown for it, and stops it", async () => {
  const holder = window.document.createElement("div");
  const root = createRoot(holder);
  const Shown = ({ start }) => useWork<string>(start).result ?? "working";
  const show = ({ start }) => flushSync(() => root.render(createElement(Shown, { start })));
  const [first, dropped, last] = ["first", "dropped", "last"].map(workFor);

  show(first);
  first.isOver = true;
  await until(() => holder.textContent === "first");
  show(dropped);
  expect(holder.textContent).toBe("working");
  const begun = dropped.steps;
  await until(() => dropped.steps > begun);
  show(last);
  const stopped = dropped.steps;
  last.isOver = true;
  await until(() => holder.textContent === "last");
  expect(dropped.steps).toBe(stopped);
  root.unmount();
});
