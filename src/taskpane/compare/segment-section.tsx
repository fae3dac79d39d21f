import { type ReactElement, useCallback, useMemo } from "react";
import { segmentStandings } from "../../cells/statistics/comparison-tables";
import { readingSegments, type Segments } from "../../cells/statistics/read-segments";
import { USUAL_LEVEL } from "../../core/statistics/proportion";
import { finish } from "../../core/work";
import { attempt } from "../kit/attempt";
import { Notice, Section } from "../kit/layout";
import { Picker } from "../kit/pickers";
import type { Column } from "../source/source";
import type { Comparison } from "./comparison";
import { Standings } from "./standings";

interface Props {
  readonly comparison: Comparison;
  readonly group: Column;
  /** Which of the columns of predicted labels is broken down. */
  readonly model: number;
  readonly onModel: (model: number) => void;
}

function SegmentStandings({
  comparison,
  group,
  model,
  onModel,
  segments,
}: Props & { segments: Segments }): ReactElement {
  const { names } = comparison.models;
  const work = useCallback(() => segmentStandings(segments, USUAL_LEVEL), [segments]);
  return (
    <Standings kind="Segment" work={work} show={group.show}>
      {names.length > 1 && (
        <Picker label="Model" options={[...names.keys()]} value={model} textOf={(at) => names[at]} onChange={onModel} />
      )}
    </Standings>
  );
}

/** One model's results in each segment. */
export function SegmentSection(props: Props): ReactElement {
  const { comparison, group, model } = props;
  const { value: segments, refusal } = useMemo(() => {
    const { source, actual, labelled } = comparison;
    return attempt(() => finish(readingSegments(actual.line, labelled[model].line, group.line, source.start)));
  }, [comparison, group, model]);
  return (
    <Section title={`By ${group.name}`} startsOpen>
      {segments ? <SegmentStandings {...props} segments={segments} /> : <Notice>{refusal}</Notice>}
    </Section>
  );
}
