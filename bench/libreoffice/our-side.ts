// Runs our half of one match, and prints its times and its last cell.
import { type Cells, fresh, loadAddin } from "../addin";
import { timeRuns } from "../timing";
import { matches } from "./matches";

const call = loadAddin();
const { calls, name } = matches[process.argv[2]]();
timeRuns(
  () => fresh(calls),
  (copies) => copies.map((ranges) => call(name, ...ranges) as Cells),
).then(({ times, result }) => console.log(JSON.stringify({ times, lastCell: result.at(-1)?.at(-1)?.at(-1) })));
