import { ProgressBar } from "@fluentui/react-components";
import { type ReactElement, useCallback, useMemo, useState } from "react";
import { countClassCodes, readLabels } from "../../cells/labels/read-labels";
import { baseFor, type LogBase } from "../../cells/splits/log-base";
import { readDistributions } from "../../cells/splits/read-counts";
import { attempt, attempting } from "../kit/attempt";
import { formulasOrValues, InsertMenu } from "../kit/insert-menu";
import { Hint, Notice, Row, Section } from "../kit/layout";
import { ColumnPicker, Picker } from "../kit/pickers";
import { useWork } from "../kit/use-work";
import type { View, ViewProps } from "../pane";
import { guessClassColumn } from "../source/guess-columns";
import { type Column, type Source } from "../source/source";
import { EXPLAINED_IMPURITIES, EXPLAINED_SPLITS } from "../why/entropy-explanations";
import { WhyDifferent } from "../why/why-different";
import { CountsEntropy } from "./counts-entropy";
import { writeCountsEntropy, writeLabelsEntropy } from "./entropy-sheets";
import { explainCounts, explainLabels } from "./explain";
import { ImpurityWorking } from "./impurity-working";
import { BasePicker, SplitTable } from "./split-table";
import { splitsOf } from "./splits-of";

const READINGS = ["Counts", "Labels"] as const;

/** A table of counts is short. */
const MOST_GUESSED_ROWS = 40;

/** Whether a selection is more likely counts than labels. */
function holdsCounts({ input, columns, start }: Source): boolean {
  const rowCount = input.cells.length - start;
  if (rowCount > MOST_GUESSED_ROWS || !attempt(() => readDistributions(input)).value) return false;
  const [first] = columns;
  // Labels repeat, and the names of classes or of branches do not.
  if (columns.length === 1 || !first.isNumeric) return rowCount < 4 || first.keys.size > 0.6 * rowCount;
  const last = columns[columns.length - 1];
  return rowCount < 8 || last.keys.size > 3;
}

interface SplitsProps extends ViewProps {
  readonly labels: Column;
  readonly features: readonly Column[];
  readonly base: LogBase;
}

function Splits({ source, labels, features, base }: SplitsProps): ReactElement {
  const { result, progress } = useWork(
    useCallback(() => attempting(splitsOf(source, labels, features)), [source, labels, features]),
  );
  if (!result) return <ProgressBar aria-label="Working out the splits" value={progress} />;
  if (!result.value) return <Notice>{result.refusal}</Notice>;
  const { table, counts, candidates } = result.value;
  return (
    <>
      {table.notes.map((note) => (
        <Hint key={note}>{note}</Hint>
      ))}
      <SplitTable
        classes={table.schema.classes.map(labels.show)}
        candidates={candidates}
        base={baseFor(base, counts.length)}
      />
    </>
  );
}

function LabelsEntropy({ source, labels }: ViewProps & { labels: Column }): ReactElement {
  const { value: read, refusal } = useMemo(
    () => attempt(() => readLabels([labels.line], { start: source.start })),
    [source, labels],
  );
  if (!read) return <Notice>{refusal}</Notice>;
  const { classes, codes } = read;
  return <ImpurityWorking counts={countClassCodes(codes[0], classes.length)} names={classes.map(labels.show)} />;
}

function EntropyBody({ source }: ViewProps): ReactElement {
  const [reading, setReading] = useState<(typeof READINGS)[number]>(() => (holdsCounts(source) ? "Counts" : "Labels"));
  const [index, setIndex] = useState(() => guessClassColumn(source).index);
  const [base, setBase] = useState<LogBase>(2);
  const labels = source.columns[index];
  const features = useMemo(
    () => source.columns.filter((one) => one !== labels && one.kind !== "empty"),
    [source, labels],
  );
  const areCounts = reading === "Counts";
  const explain = useCallback(
    () => (areCounts ? explainCounts(source) : explainLabels(source, labels, features)),
    [areCounts, source, labels, features],
  );
  const insertions = formulasOrValues(source, "Entropy", (sheet) =>
    areCounts ? writeCountsEntropy(sheet, source) : writeLabelsEntropy(sheet, source, { labels, features, base }),
  );
  return (
    <>
      <Row>
        {source.columns.some(({ isNumeric }) => isNumeric) && (
          <Picker label="Read as" options={READINGS} value={reading} onChange={setReading} />
        )}
        {!areCounts && <ColumnPicker label="Class" source={source} value={index} onChange={setIndex} />}
        <InsertMenu insertions={insertions} />
      </Row>
      {areCounts ? <CountsEntropy source={source} /> : <LabelsEntropy source={source} labels={labels} />}
      {!areCounts && features.length > 0 && source.input.cells.length > 1 && (
        <Section title="Split table" startsOpen>
          <Row>
            <BasePicker value={base} onChange={setBase} />
          </Row>
          <Splits source={source} labels={labels} features={features} base={base} />
        </Section>
      )}
      <WhyDifferent metrics={[...EXPLAINED_IMPURITIES, ...EXPLAINED_SPLITS]} explain={explain} />
    </>
  );
}

function entropyFit(source: Source): number {
  if (source.columns.filter(({ kind }) => kind !== "empty").length <= 1) return 0.6;
  return holdsCounts(source) ? 0.6 : 0.3;
}

export const entropyView: View = { title: "Entropy", fit: entropyFit, Body: EntropyBody };
