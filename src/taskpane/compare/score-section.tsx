import { ProgressBar } from "@fluentui/react-components";
import { type ReactElement, useCallback } from "react";
import type { Value } from "../../cells/cell";
import { twoSidedFor } from "../../cells/scores/positive-class";
import { readScores } from "../../cells/scores/read-scores";
import { counted } from "../../cells/wording";
import {
  aucInterval,
  type AucComparison,
  compareAucs,
  estimateAuc,
  FEWEST_DELONG_CASES,
} from "../../core/scores/delong";
import { type Scored, traced } from "../../core/scores/scored";
import { USUAL_LEVEL } from "../../core/statistics/proportion";
import { atProgress, type Work } from "../../core/work";
import { type Attempt, attempt } from "../kit/attempt";
import { Notice, Row, Section } from "../kit/layout";
import { Picker } from "../kit/pickers";
import { useWork } from "../kit/use-work";
import type { Comparison, Duel } from "./comparison";
import { DuelVerdict } from "./duel";
import { type Entrant, Estimates } from "./standings";
import { deLongVerdict } from "./verdicts";

interface Ranking {
  readonly entrants: readonly Entrant[];
  readonly test: AucComparison;
}

function* rank({ source, actual, scored }: Comparison, positive: Value, duel: Duel): Work<Attempt<Ranking>> {
  const entrants: Entrant[] = [];
  const duellists: Scored[] = [];
  for (const [at, { name, line }] of scored.entries()) {
    const read = attempt(() =>
      twoSidedFor(readScores(actual.line, [line], source.start), positive, FEWEST_DELONG_CASES),
    );
    if (!read.value) return { refusal: read.refusal };
    if (duel.includes(at)) duellists[duel.indexOf(at)] = read.value;
    yield at / scored.length;
    const cases = traced(read.value);
    yield (at + 0.5) / scored.length;
    const estimate = estimateAuc(cases);
    entrants.push({
      name,
      cases: read.value.codes.length,
      value: estimate.auc,
      interval: aucInterval(estimate, USUAL_LEVEL),
    });
    yield (at + 1) / scored.length;
  }
  return { value: { entrants, test: yield* atProgress(compareAucs(duellists[0], duellists[1]), 1) } };
}

interface Props {
  readonly comparison: Comparison;
  /** The class that a higher score speaks for. */
  readonly positive: Value;
  readonly onPositive: (label: Value) => void;
  readonly duel: Duel;
  readonly onDuel: (duel: Duel) => void;
}

/** Models that give scores: their AUCs, and DeLong's test. */
export function ScoreSection({ comparison, positive, onPositive, duel, onDuel }: Props): ReactElement {
  const { actual, scored, models } = comparison;
  const { result, progress } = useWork(
    useCallback(() => rank(comparison, positive, duel), [comparison, positive, duel]),
  );
  const names = scored.map(({ name }) => name);
  const ranking = result?.value;
  const backwards = ranking?.entrants.filter(({ value }) => value < 0.5).map(({ name }) => name) ?? [];
  return (
    <Section title="Scores" aside={counted(names.length, "model")} startsOpen>
      <Row>
        <Picker
          label="A higher score speaks for"
          options={models.classes}
          value={positive}
          textOf={actual.show}
          onChange={onPositive}
        />
      </Row>
      {!result && <ProgressBar aria-label="Working out the areas" value={progress} />}
      {result?.refusal && <Notice>{result.refusal}</Notice>}
      {backwards.length > 0 && (
        <Notice>
          The AUC of {backwards.join(" and ")} is under 0.5: there, a higher score speaks against{" "}
          {actual.show(positive)}.
        </Notice>
      )}
      {ranking && (
        <>
          <DuelVerdict
            names={names}
            duel={duel}
            onDuel={onDuel}
            verdict={deLongVerdict([names[duel[0]], names[duel[1]]], ranking.test)}
          />
          <Estimates kind="Model" metric="AUC" entrants={ranking.entrants} />
        </>
      )}
    </Section>
  );
}
