import { CompoundButton, Subtitle1, Subtitle2, Text } from "@fluentui/react-components";
import { memo, type ReactElement } from "react";
import type { Table } from "../../cells/cell";
import { casesOf, EMOTIONS_MATRIX, IRIS_MATRIX, WEATHER } from "../../functions/samples";
import type { Workbook } from "../../workbook/workbook";
import { messageOf } from "../kit/attempt";
import { DataTable } from "../kit/data-table";
import { Hint } from "../kit/layout";
import { SheetBuilder } from "../sheets/sheet-builder";
import type { Outcome } from "./use-pane-actions";

const USES = [
  ["Actual and predicted labels, or a matrix of counts", "The confusion matrix and its metrics"],
  ["Labels and scores", "ROC curves and cut-offs"],
  ["Labels and several models' predictions", "Which model is really better"],
  ["Class counts", "Entropy and Gini"],
  ["A table of features and a class", "Decision trees and other models"],
];

const EXAMPLES: readonly { name: string; note: string; cells: Table }[] = [
  { name: "Iris", note: "Actual and predicted species of 45 flowers", cells: casesOf(IRIS_MATRIX) },
  { name: "Four emotions", note: "A 4 × 4 matrix of counts", cells: EMOTIONS_MATRIX },
  { name: "Weather", note: "14 days for entropy and decision trees", cells: WEATHER },
];

interface WelcomeProps {
  readonly workbook: Workbook;
  readonly onOutcome: (outcome: Outcome) => void;
}

/** What the pane shows while no data is selected. */
export const Welcome = memo(function Welcome({ workbook, onOutcome }: WelcomeProps): ReactElement {
  const insert = async (name: string, cells: Table): Promise<void> => {
    const builder = new SheetBuilder(name);
    const box = builder.table(cells);
    await workbook.select({ ...box, sheet: await workbook.insertSheet(builder.plan()) });
  };
  return (
    <>
      <Subtitle1 as="h2" style={{ margin: 0 }}>
        Select your data
      </Subtitle1>
      <Text>One cell inside it is enough. The pane follows your selection, and nothing leaves this machine.</Text>
      <DataTable
        label="What to select"
        header={["Select", "To see"]}
        textColumns={2}
        rowCount={USES.length}
        rowAt={(at) => ({ cells: USES[at] })}
      />
      <Subtitle2 as="h2" style={{ margin: "8px 0 0" }}>
        Or try an example
      </Subtitle2>
      {EXAMPLES.map(({ name, note, cells }) => (
        <CompoundButton
          key={name}
          size="small"
          secondaryContent={note}
          style={{ justifyContent: "start" }}
          onClick={() =>
            void insert(name, cells).catch((error) => onOutcome({ intent: "error", text: messageOf(error) }))
          }
        >
          {name}
        </CompoundButton>
      ))}
      <Hint>Each example goes on a new sheet.</Hint>
    </>
  );
});
