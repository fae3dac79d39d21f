import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUNDLE } from "./addin";
import { formatMemory, formatNumber } from "./format";
import { runScript } from "./programs";
import { type Section, verdict } from "./section";

const MOST_BUNDLE_KB = 150;
const MOST_MEMORY = 200e6;

const MEMORY_CALLS = [
  ["CONFUSION_MATRIX", 10],
  ["CONFUSION_MATRIX", 1000],
  ["LABEL_AUDIT", 1000],
  ["MACRO_F1", 20_000],
  ["CLASSIFICATION_REPORT", 20_000],
] as const;

export const footprint: Section = {
  name: "footprint",
  header: ["What", "Size", "Target"],
  jobs: ["bundle", "memory"],
  async *rows(chosen) {
    if (chosen.includes("bundle")) {
      const size = gzipSync(readFileSync(BUNDLE)).length / 1000;
      yield [`${BUNDLE}, gzipped`, `${formatNumber(size)} kB`, verdict(size <= MOST_BUNDLE_KB, `${MOST_BUNDLE_KB} kB`)];
    }
    if (chosen.includes("memory"))
      for (const [name, classCount] of MEMORY_CALLS) {
        const rise = runScript<number>("bench/memory-side.ts", [name, String(classCount)]);
        const title = `${name}, 1M labels, ${formatNumber(classCount)} classes`;
        yield [title, formatMemory(rise), verdict(rise < MOST_MEMORY, formatMemory(MOST_MEMORY))];
      }
  },
};
