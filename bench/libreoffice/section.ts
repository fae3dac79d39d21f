import { formatNumber, formatTime } from "../format";
import { runScript } from "../programs";
import type { Section } from "../section";
import { median } from "../timing";
import { matches } from "./matches";
import { timeRecalculation } from "./recalculate";

function play(job: string): string[] {
  const { title, sheet, name } = matches[job]();
  const theirs = timeRecalculation(sheet);
  const ours = runScript<typeof theirs>("bench/libreoffice/our-side.ts", [job]);
  if (!(Math.abs(ours.lastCell - theirs.lastCell) < 1e-9))
    throw new Error(`${name} gives ${ours.lastCell}, LibreOffice ${theirs.lastCell}`);
  const [theirTime, ourTime] = [median(theirs.times), median(ours.times)];
  return [title, formatTime(theirTime), formatTime(ourTime), `${formatNumber(theirTime / ourTime)}×`];
}

export const libreOffice: Section = {
  name: "libreoffice",
  header: ["By hand; with Multiclass", "LibreOffice", "Multiclass", "Ratio"],
  jobs: Object.keys(matches),
  async *rows(chosen) {
    for (const job of chosen) yield play(job);
  },
};
