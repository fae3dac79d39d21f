import { type BrandVariants, createDarkTheme, createLightTheme, FluentProvider } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { type Theme, ThemeContext } from "../pane";

/** Shades around Excel's green. */
const BRAND: BrandVariants = {
  10: "#03160b",
  20: "#052512",
  30: "#07351b",
  40: "#094624",
  50: "#0a532b",
  60: "#0c5f32",
  70: "#0e6d39",
  80: "#107c41",
  90: "#2a9156",
  100: "#4db476",
  110: "#60bd82",
  120: "#7fcb9b",
  130: "#9fd8b4",
  140: "#b9e3c8",
  150: "#d3eedd",
  160: "#e9f6ee",
};

export const THEMES = { light: createLightTheme(BRAND), dark: createDarkTheme(BRAND) };

export function Themed({ theme, children }: { theme: Theme; children: ReactNode }): ReactElement {
  return (
    <ThemeContext.Provider value={theme}>
      <FluentProvider theme={THEMES[theme]} style={{ height: "100%", colorScheme: theme }}>
        {children}
      </FluentProvider>
    </ThemeContext.Provider>
  );
}
