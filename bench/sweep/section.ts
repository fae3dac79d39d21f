import { declaredFunctions } from "../addin";
import { formatNumber, formatTime } from "../format";
import { runScript } from "../programs";
import type { Section } from "../section";
import { HOST_FLAGS } from "../timing";
import type { Block } from "./block-side";

const SMALL_CALL_MS = 0.05;
const LONGEST_BLOCK_MS = 200;

/** Ten times the input may take this many times as long: n log n, and the loss of the processor's cache. */
const MOST_GROWTH = 20;

const boldIf = (isMissed: boolean, text: string): string => (isMissed ? `**${text}**` : text);

export const sweep: Section = {
  name: "sweep",
  header: ["Function", "Small", "Usual", "Ten times", "Growth", "Longest block"],
  jobs: declaredFunctions().map(({ name }) => name),
  async *rows(chosen) {
    const times = runScript<Record<string, number[]>>("bench/sweep/time-side.ts", chosen);
    for (const [name, [small, usual, tenfold]] of Object.entries(times)) {
      const { longest, isRefused } = runScript<Block>("bench/sweep/block-side.ts", [name], HOST_FLAGS);
      yield [
        name,
        boldIf(small > SMALL_CALL_MS, formatTime(small)),
        formatTime(usual),
        formatTime(tenfold),
        boldIf(tenfold > MOST_GROWTH * usual, `${formatNumber(tenfold / usual)}×`),
        boldIf(longest > LONGEST_BLOCK_MS, formatTime(longest)) + (isRefused ? ", refused" : ""),
      ];
    }
  },
};
