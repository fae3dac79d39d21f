import { ProgressBar } from "@fluentui/react-components";
import { type ReactElement, useCallback, useState } from "react";
import { capitalized, quote } from "../../cells/wording";
import type { Work } from "../../core/work";
import { attempting } from "../kit/attempt";
import { formatMetric } from "../kit/format";
import { Hint, Row, Section, Stack } from "../kit/layout";
import { NumberField, Picker } from "../kit/pickers";
import { useWork } from "../kit/use-work";
import { type Explanation, matchesOf, readTyped } from "./explanation";

const MOST_SHOWN = 4;

interface Props {
  /** The quantities that the user can say the number is meant to be. */
  readonly metrics: readonly string[];
  /** Asked only once the section is open, and again when it is another function. */
  readonly explain: () => Work<Explanation[]>;
}

function Match({
  match: { subject, value, departure, aside, isRare },
  meant,
}: {
  match: Explanation;
  meant?: string;
}): ReactElement {
  const ours = departure && (Number.isNaN(departure.ours) ? "undefined" : formatMetric(departure.ours, 4));
  return (
    <div>
      <b style={{ overflowWrap: "anywhere" }}>
        {capitalized(subject)} = {formatMetric(value, 4)}
      </b>
      <Hint>
        {meant && `This is another quantity than ${meant}. `}
        {departure
          ? `${departure.how} Our value is ${ours}.`
          : isRare
            ? "It is one of very many values, so it may fit by chance."
            : `That is our value too. ${aside ?? ""}`}
      </Hint>
    </div>
  );
}

function Answer({
  text,
  meant,
  explanations,
}: {
  text: string;
  meant?: string;
  explanations: readonly Explanation[];
}): ReactElement {
  if (text.trim() === "") return <Hint>Type the value from your homework or another tool, with all its digits.</Hint>;
  const readings = readTyped(text);
  if (readings.length === 0) return <Hint>{quote(text)} is not a number: type it as 0.857, 85.7% or 6/7.</Hint>;
  const all = matchesOf(readings, explanations);
  const same = all.filter(({ metric }) => metric === meant);
  const matches = same.length > 0 ? same : all;
  if (matches.length === 0)
    return (
      <Hint>
        No usual convention gives {text.trim()}. Check that both sides count the same rows, and then the arithmetic.
      </Hint>
    );
  return (
    <Stack>
      {matches.slice(0, MOST_SHOWN).map((match) => (
        <Match key={match.subject} match={match} meant={same.length > 0 ? undefined : meant} />
      ))}
      {matches.length > 1 && (
        <Hint>
          {matches.length} values fit, some perhaps by chance. More digits
          {meant ? "" : ", or saying what it is meant to be,"} would narrow them down.
        </Hint>
      )}
    </Stack>
  );
}

function Search({ metrics, explain }: Props): ReactElement {
  const [text, setText] = useState("");
  const [meant, setMeant] = useState<string>();
  const { result, progress } = useWork(useCallback(() => attempting(explain()), [explain]));
  return (
    <>
      <Row>
        <NumberField label="Your number" text={text} onChange={setText} />
        <Picker
          label="Meant to be"
          options={[undefined, ...metrics]}
          value={meant}
          onChange={setMeant}
          textOf={(metric) => capitalized(metric ?? "not sure")}
        />
      </Row>
      <div role="status" aria-label="What gives your number">
        {result ? (
          <Answer text={text} meant={meant} explanations={result.value ?? []} />
        ) : (
          <ProgressBar aria-label="Trying the conventions" value={progress} />
        )}
      </div>
    </>
  );
}

/** Names the convention by which another tool, or a worked exercise, comes to another number. */
export function WhyDifferent(props: Props): ReactElement {
  return (
    <Section title="Why is my number different?">
      <Search {...props} />
    </Section>
  );
}
