import { Menu, MenuButton, MenuItemCheckbox, MenuList, MenuPopover, MenuTrigger } from "@fluentui/react-components";
import { type ReactElement, useDeferredValue, useMemo, useState } from "react";
import type { Value } from "../../cells/cell";
import { classFinder } from "../../cells/labels/label";
import { countClassCodes } from "../../cells/labels/read-labels";
import { counted } from "../../cells/wording";
import { attempt } from "../kit/attempt";
import { formulasOrValues, InsertMenu, newSheet } from "../kit/insert-menu";
import { Notice, Row } from "../kit/layout";
import { ColumnPicker } from "../kit/pickers";
import type { View, ViewProps } from "../pane";
import { likelyPositive } from "../scores/guess-scores";
import type { Column } from "../source/source";
import { type Shown, writeComparison, writeDisagreements } from "./compare-sheet";
import { type Comparison, comparisonOf, type Duel } from "./comparison";
import { compareFit, guessCompareColumns } from "./guess-models";
import { LabelDifferences, LabelStandings } from "./label-sections";
import { ScoreSection } from "./score-section";
import { SegmentSection } from "./segment-section";

const NOTHING =
  "Select the actual classes with two or more models' predictions or scores, or with one model's predictions and a column of segments.";

interface ModelMenuProps {
  readonly columns: readonly Column[];
  readonly chosen: readonly number[];
  readonly onChange: (models: number[]) => void;
}

function ModelMenu({ columns, chosen, onChange }: ModelMenuProps): ReactElement {
  return (
    <Menu
      checkedValues={{ models: chosen.map(String) }}
      onCheckedValueChange={(_, { checkedItems }) => onChange(checkedItems.map(Number).sort((a, b) => a - b))}
      persistOnItemClick
      positioning={{ autoSize: true }}
    >
      <MenuTrigger disableButtonEnhancement>
        <MenuButton size="small">Models: {counted(chosen.length, "column")}</MenuButton>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {columns.map(({ index, name }) => (
            <MenuItemCheckbox key={index} name="models" value={String(index)}>
              {name}
            </MenuItemCheckbox>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}

/** The two chosen of `count` models, or the first two once an edit or a choice has taken one of them away. */
function useDuel(count: number): [Duel | undefined, (duel: Duel) => void] {
  const [duel, setDuel] = useState<Duel>([0, 1]);
  if (count > 1 && Math.max(...duel) >= count) setDuel([0, 1]);
  return [Math.max(...duel) < count ? duel : undefined, setDuel];
}

function Results(props: { comparison?: Comparison; group?: Column; menu: ReactElement }): ReactElement {
  const { comparison, group, menu } = props;
  const [labels, setLabels] = useDuel(comparison?.labelled.length ?? 0);
  const [duel, setDuel] = useDuel(comparison?.scored.length ?? 0);
  const [label, setLabel] = useState<Value>();
  const [brokenDown, setBrokenDown] = useState(0);
  const positive = useMemo(() => {
    if (!comparison) return undefined;
    const { classes, actual } = comparison.models;
    const chosen = label === undefined ? undefined : classes[classFinder(classes)(label)];
    return chosen ?? classes[likelyPositive(classes, countClassCodes(actual, classes.length))];
  }, [comparison, label]);
  if (!comparison) return <Row>{menu}</Row>;

  const model = Math.min(brokenDown, comparison.labelled.length - 1);
  const scores = duel && { duel, positive: positive! };
  const shown: Shown = { labels, scores, segments: group && model >= 0 ? { group, model } : undefined };
  const isEmpty = !labels && !scores && !shown.segments;
  const insertions = formulasOrValues(comparison.source, "Comparison", (sheet) =>
    writeComparison(sheet, comparison, shown),
  );
  if (labels) {
    const run = newSheet("Disagreements", (sheet) => writeDisagreements(sheet, comparison, labels));
    insertions.push({ title: "Rows where they disagree", note: "A fixed list", run });
  }
  return (
    <>
      <div style={{ display: "flex", justifyContent: "space-between", gap: 6 }}>
        {menu}
        {!isEmpty && <InsertMenu insertions={insertions} />}
      </div>
      {isEmpty && <Notice intent="info">{NOTHING}</Notice>}
      {labels && <LabelStandings comparison={comparison} duel={labels} onDuel={setLabels} />}
      {scores && <ScoreSection comparison={comparison} {...scores} onPositive={setLabel} onDuel={setDuel} />}
      {shown.segments && <SegmentSection comparison={comparison} {...shown.segments} onModel={setBrokenDown} />}
      {labels && <LabelDifferences comparison={comparison} duel={labels} />}
    </>
  );
}

function CompareBody({ source }: ViewProps): ReactElement {
  const [chosen, setChosen] = useState(() => guessCompareColumns(source));
  const { actual, models, group } = useDeferredValue(chosen);
  const { value: comparison, refusal } = useMemo(
    () => attempt(() => comparisonOf(source, { actual, models })),
    [source, actual, models],
  );
  if (source.columns.length < 3) return <Notice intent="info">{NOTHING}</Notice>;
  const others = source.columns.filter(({ index, kind }) => index !== chosen.actual && kind !== "empty");
  const menu = (
    <ModelMenu columns={others} chosen={chosen.models} onChange={(next) => setChosen({ ...chosen, models: next })} />
  );
  return (
    <>
      <Row>
        <ColumnPicker
          label="Actual"
          source={source}
          value={chosen.actual}
          onChange={(index) => setChosen(guessCompareColumns(source, source.columns[index]))}
        />
        <ColumnPicker
          label="Segments"
          none="None"
          source={source}
          value={chosen.group}
          accepts={({ kind }) => kind === "labels"}
          onChange={(index) => setChosen({ ...chosen, group: index })}
        />
      </Row>
      <Results comparison={comparison} group={source.columns[group]} menu={menu} />
      {refusal && <Notice>{refusal}</Notice>}
    </>
  );
}

export const compareView: View = { title: "Compare", fit: compareFit, Body: CompareBody };
