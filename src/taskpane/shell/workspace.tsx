import { makeStyles, Tab, TabList, tokens } from "@fluentui/react-components";
import { memo, type ReactElement, useDeferredValue, useMemo, useState } from "react";
import { Stack } from "../kit/layout";
import type { View } from "../pane";
import type { Source } from "../source/source";
import { Guard } from "./guard";

const useStyles = makeStyles({
  tabs: { flexShrink: 0, padding: "0 4px", borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  tab: { flex: "1 1 auto", padding: "8px 2px", "& span": { fontSize: tokens.fontSizeBase200 } },
  page: { flex: 1, minHeight: 0, overflowY: "auto", overflowX: "hidden", padding: "8px 10px 16px" },
});

interface PageProps {
  readonly view: View;
  readonly source: Source;
  readonly isShown: boolean;
}

/** A view is first drawn when it is shown. It then keeps its state, but takes in no edits while it is hidden. */
const Page = memo(function Page({ view: { title, Body }, source, isShown }: PageProps): ReactElement {
  const [wanted, setWanted] = useState<Source>();
  if (isShown && wanted !== source) setWanted(source);
  const drawn = useDeferredValue(wanted);
  const body = useMemo(() => drawn && <Body source={drawn} />, [Body, drawn]);
  return (
    <div role="tabpanel" aria-label={title} hidden={!isShown} className={useStyles().page} tabIndex={0}>
      <Guard subject={drawn}>
        <Stack>{body}</Stack>
      </Guard>
    </div>
  );
});

/** The tabs, and the view that suits the source best or that the user chose. */
export function Workspace({ source, views }: { source: Source; views: readonly View[] }): ReactElement {
  const styles = useStyles();
  const [choice, setChoice] = useState<{ view: View; key: string; isOwn: boolean }>();
  if (choice?.key !== source.key) {
    // The user's own choice holds for the next selection too, if it can make something of it.
    const isOwn = choice !== undefined && choice.isOwn && choice.view.fit(source) > 0;
    const fits = isOwn ? [] : views.map((view) => view.fit(source));
    setChoice({ view: isOwn ? choice.view : views[fits.indexOf(Math.max(...fits))], key: source.key, isOwn });
    return <></>;
  }
  return (
    <>
      <TabList
        size="small"
        className={styles.tabs}
        selectedValue={choice.view.title}
        onTabSelect={(_, { value }) =>
          setChoice({ view: views.find(({ title }) => title === value)!, key: source.key, isOwn: true })
        }
      >
        {views.map((view) => (
          <Tab key={view.title} value={view.title} className={styles.tab}>
            {view.title}
          </Tab>
        ))}
      </TabList>
      {views.map((view) => (
        <Page key={view.title + source.key} view={view} source={source} isShown={view === choice.view} />
      ))}
    </>
  );
}
