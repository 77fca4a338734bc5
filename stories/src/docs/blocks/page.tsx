import {
  Description,
  DocsContainer,
  type DocsContainerProps,
  Stories,
  Title,
} from "@storybook/addon-docs/blocks";
import { type PropsWithChildren, type ReactElement, useLayoutEffect } from "react";
import { create } from "storybook/theming";
import { overrideColorScheme, useColorScheme } from "../toolbar/color-scheme.ts";
import { useSettings } from "../toolbar/settings.ts";

const fonts = { fontBase: '"Inter Variable", sans-serif', fontCode: '"JetBrains Mono Variable", monospace' };
const DOCS_THEMES = {
  light: create({ base: "light", ...fonts, textColor: "#1b1d21", colorSecondary: "#2458d3" }),
  dark: create({
    base: "dark",
    ...fonts,
    textColor: "#ecedef",
    colorSecondary: "#8fb1ff",
    appContentBg: "#17181b",
    appPreviewBg: "#17181b",
  }),
};

/** Storybook's docs are always light unless they are given a theme. */
export function ThemedDocs(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { theme } = useSettings();
  // A page may bring a stylesheet of its own.
  useLayoutEffect(() => overrideColorScheme(theme));
  return <DocsContainer {...props} theme={DOCS_THEMES[useColorScheme(theme)]} />;
}

/** The page for stories that are there to be looked at, and have nothing to copy. */
export function Gallery(): ReactElement {
  return (
    <>
      <Title />
      <Description />
      <Stories title="" />
    </>
  );
}
