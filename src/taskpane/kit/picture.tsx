import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { nextTask } from "../../cells/jobs/drive";
import type { Picture } from "../../workbook/sheet-plan";
import { readBlob } from "./read-blob";
import { THEMES } from "./themed";

export type Snapshot = Pick<Picture, "png" | "width" | "height">;

/** Pictures are drawn at twice their size to stay sharp, as long as the PNG stays well inside one request. */
const MOST_PIXELS = 12_000_000;

/** A drawing takes its colours and its font from the theme's variables, which a lone SVG file has to bring along. */
function standaloneSvg(drawing: ReactElement): { text: string; width: number; height: number } {
  const holder = document.createElement("div");
  const root = createRoot(holder);
  try {
    flushSync(() => root.render(drawing));
    const svg = holder.querySelector("svg")!;
    for (const [name, value] of Object.entries(THEMES.light)) svg.style.setProperty(`--${name}`, String(value));
    svg.style.fontFamily = THEMES.light.fontFamilyBase;
    const [width, height] = [svg.width, svg.height].map((length) => Math.ceil(length.baseVal.value));
    return { text: new XMLSerializer().serializeToString(svg), width, height };
  } finally {
    root.unmount();
  }
}

const dataUrlOf = (blob: Blob): Promise<string> => readBlob(blob, "readAsDataURL");

/** A PNG, on white, of an element that draws one SVG with a width and a height in pixels, and uses no style sheet. */
export async function snapshotOf(drawing: ReactElement): Promise<Snapshot> {
  await nextTask();
  const { text, width, height } = standaloneSvg(drawing);
  const image = new Image();
  image.src = await dataUrlOf(new Blob([text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")], { type: "image/svg+xml" }));
  await image.decode();
  await nextTask();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)), 16_000 / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const context = canvas.getContext("2d")!;
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return { png: (await dataUrlOf(png!)).split(",")[1], width, height };
}
