import { formatMemory, formatNumber, formatTime } from "../format";
import { type Section, verdict } from "../section";
import { median } from "../timing";
import { type Contestant, type Outcome, runContestant } from "./contestants";
import { headlineJobs, type Job, shapeJobs } from "./jobs";
import { folderOf } from "./tables";

/** Speed that costs more accuracy than this does not count. */
const ACCURACY_SLACK = 0.01;

interface Entry extends Outcome {
  readonly contestant: Contestant;
}

/** A row for us, which holds the verdict, and one for each peer. */
function rowsOf(title: string, target: number, [ours, ...peers]: readonly Entry[]): string[][] {
  const timeOf = ({ times }: Entry): number => median(times);
  const ratioOf = (peer: Entry): number => timeOf(peer) / timeOf(ours);
  const [fastest] = peers.toSorted((a, b) => timeOf(a) - timeOf(b));
  const isMet = fastest && ratioOf(fastest) >= target && ours.answer >= fastest.answer - ACCURACY_SLACK;
  return [ours, ...peers].map((entry) => [
    entry === ours ? title : "",
    `${entry.contestant} ${entry.version ?? ""}`.trim(),
    formatTime(entry.times[0]),
    formatTime(timeOf(entry)),
    entry === ours ? (fastest ? verdict(isMet, `${target}×`) : "no peer") : `${formatNumber(ratioOf(entry))}×`,
    entry.answer.toFixed(4),
    entry.memory ? formatMemory(entry.memory) : "",
  ]);
}

function compare(job: Job): string[][] {
  const folder = folderOf(job.table);
  const entries: Entry[] = [{ contestant: "Multiclass", ...runContestant("Multiclass", job, folder) }];
  const absent: string[][] = [];
  for (const contestant of job.peers)
    try {
      entries.push({ contestant, ...runContestant(contestant, job, folder) });
    } catch (error) {
      console.error((error as Error).message);
      absent.push(["", contestant, "not run", "", "", "", ""]);
    }
  const predicting = entries.map((entry) => ({ ...entry, times: entry.predictTimes ?? [], memory: undefined }));
  const again = predicting.with(0, { ...predicting[0], times: entries[0].predictAgainTimes ?? [] });
  return [
    ...rowsOf(job.title, job.target, entries),
    ...absent,
    ...(job.predicts ? rowsOf("PREDICT with it, 10,000 rows", job.target, predicting) : []),
    ...(job.predicts ? rowsOf("The same, with the model already read", job.target, again).slice(0, 1) : []),
  ];
}

function sectionOf(name: string, jobs: readonly Job[]): Section {
  return {
    name,
    header: ["Job", "Program", "First run", "Median", "Against ours", "Accuracy", "Peak memory"],
    jobs: jobs.map((job) => job.name),
    async *rows(chosen) {
      for (const job of jobs) if (chosen.includes(job.name)) yield* compare(job);
    },
  };
}

export const headline = sectionOf("headline", headlineJobs);
export const shapes = sectionOf("shapes", shapeJobs);
