import { ProgressBar } from "@fluentui/react-components";
import { type ReactNode, useEffect, useState } from "react";
import { PATIENCE_MS } from "../kit/use-task";

/** Says that a selection is being read, unless that is over before anyone could see it. */
export function BusyBar(): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow && <ProgressBar style={{ position: "absolute", top: 0 }} aria-label="Reading the selection" />;
}
