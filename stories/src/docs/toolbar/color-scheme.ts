import { useSyncExternalStore } from "react";

const DARK = "(prefers-color-scheme: dark)";
const systemIsDark = matchMedia(DARK);
const darkRules = new WeakSet<CSSMediaRule>();

/**
 * Makes the page's stylesheets act as if the system had this theme, by switching their dark rules on or off.
 * So no story needs a `theme` prop, and one that has it still wins, as it would in a host.
 */
export function overrideColorScheme(theme: string): void {
  for (const { cssRules } of document.styleSheets) {
    for (const rule of cssRules) {
      if (!(rule instanceof CSSMediaRule)) continue;
      if (rule.conditionText === DARK) darkRules.add(rule);
      if (darkRules.has(rule)) rule.media.mediaText = { dark: "all", light: "not all" }[theme] ?? DARK;
    }
  }
}

function subscribe(listener: () => void): () => void {
  systemIsDark.addEventListener("change", listener);
  return () => systemIsDark.removeEventListener("change", listener);
}

export function useColorScheme(theme: string): "light" | "dark" {
  const isDark = useSyncExternalStore(subscribe, () => systemIsDark.matches);
  if (theme === "light" || theme === "dark") return theme;
  return isDark ? "dark" : "light";
}
