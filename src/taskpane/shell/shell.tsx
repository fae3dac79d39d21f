import {
  Button,
  makeStyles,
  MessageBar,
  MessageBarActions,
  MessageBarBody,
  ToggleButton,
  tokens,
} from "@fluentui/react-components";
import { ArrowLeft16Regular, Dismiss16Regular, MathFormula16Regular } from "@fluentui/react-icons";
import {
  type ReactElement,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import type { Workbook } from "../../workbook/workbook";
import { Notice, Stack } from "../kit/layout";
import { type Pane, PaneContext, type View } from "../pane";
import type { Follower } from "../source/follower";
import type { Source } from "../source/source";
import { views } from "../views";
import { BusyBar } from "./busy-bar";
import { FunctionList } from "./function-list";
import { HiddenRows, SourceMenu } from "./source-bar";
import { usePaneActions } from "./use-pane-actions";
import { Welcome } from "./welcome";
import { Workspace } from "./workspace";

const useStyles = makeStyles({
  shell: { height: "100%", display: "flex", flexDirection: "column", position: "relative", overflow: "hidden" },
  bar: { display: "flex", alignItems: "center", justifyContent: "space-between", gap: "4px", padding: "4px 4px 0" },
  name: { position: "absolute", margin: 0, width: "1px", height: "1px", overflow: "hidden", clipPath: "inset(50%)" },
  back: { minWidth: 0, "& > span:last-child": { overflow: "hidden", textOverflow: "ellipsis", whiteSpace: "nowrap" } },
  functions: { flexShrink: 0, marginLeft: "auto" },
  layer: { flex: 1, minHeight: 0, display: "flex", flexDirection: "column", "&[hidden]": { display: "none" } },
  page: { flex: 1, minHeight: 0, overflowY: "auto", padding: "8px 12px 16px" },
  outcome: { flexShrink: 0, borderRadius: 0, overflowWrap: "anywhere", boxShadow: tokens.shadow4 },
});

interface ShellProps {
  readonly workbook: Workbook;
  readonly follower: Follower;
  readonly siteUrl: string;
  readonly extraTools?: ReactNode;
}

export function Shell({ workbook, follower, siteUrl, extraTools }: ShellProps): ReactElement {
  const styles = useStyles();
  const followed = useSyncExternalStore(follower.subscribe, follower.current);
  // React draws a deferred value a few components at a time, so that the readings of a view do not add up to one block.
  const source = useDeferredValue(followed.source);
  const { refusal } = followed;
  const isBusy = followed.isBusy || source !== followed.source;
  const [actions, outcome, setOutcome] = usePaneActions(workbook, follower);
  const [showsFunctions, setShowsFunctions] = useState(false);
  const [opened, setOpened] = useState<{ result: Source; from?: Source; views: View[] }>();
  const pane = useMemo((): Pane => {
    const open: Pane["open"] = (result, titles) =>
      setOpened({
        result,
        from: follower.current().source,
        views: views.filter(({ title }) => titles.includes(title)),
      });
    return { ...actions, siteUrl, open };
  }, [actions, follower, siteUrl]);
  useEffect(() => setOutcome(), [source?.key, setOutcome]);
  // A result is out of date once its source has changed.
  const result = opened?.from === source ? opened : undefined;
  const about = source && { source, followed, follower };

  return (
    <PaneContext.Provider value={pane}>
      <main className={styles.shell} aria-label="Multiclass" aria-busy={isBusy}>
        <h1 className={styles.name}>Multiclass</h1>
        {isBusy && <BusyBar />}
        <div className={styles.bar}>
          {result ? (
            <Button
              size="small"
              appearance="subtle"
              className={styles.back}
              icon={<ArrowLeft16Regular />}
              aria-label={`Back from ${result.result.title}`}
              onClick={() => setOpened(undefined)}
            >
              <span>{result.result.title}</span>
            </Button>
          ) : (
            about && <SourceMenu {...about} />
          )}
          <ToggleButton
            size="small"
            appearance="subtle"
            className={styles.functions}
            icon={<MathFormula16Regular />}
            checked={showsFunctions}
            onClick={() => setShowsFunctions(!showsFunctions)}
          >
            Functions
          </ToggleButton>
        </div>
        {showsFunctions && (
          <div className={styles.page}>
            <Stack>
              {extraTools}
              <FunctionList />
            </Stack>
          </div>
        )}
        <div className={styles.layer} hidden={showsFunctions || result !== undefined}>
          {about && <HiddenRows {...about} />}
          {source ? (
            <Workspace source={source} views={views} />
          ) : (
            <div className={styles.page}>
              <Stack>
                {refusal && <Notice>{refusal}</Notice>}
                <Welcome workbook={workbook} onOutcome={setOutcome} />
              </Stack>
            </div>
          )}
        </div>
        {result && (
          <div className={styles.layer} hidden={showsFunctions}>
            <Workspace source={result.result} views={result.views} />
          </div>
        )}
        {outcome && (
          <MessageBar intent={outcome.intent} layout="singleline" className={styles.outcome} role="status">
            <MessageBarBody style={{ whiteSpace: "normal", padding: "8px 0" }}>{outcome.text}</MessageBarBody>
            <MessageBarActions
              containerAction={
                <Button
                  size="small"
                  appearance="transparent"
                  aria-label="Dismiss"
                  icon={<Dismiss16Regular />}
                  onClick={() => setOutcome()}
                />
              }
            />
          </MessageBar>
        )}
      </main>
    </PaneContext.Provider>
  );
}
