import type { Messages } from "@notdef/react";
import { useSyncExternalStore } from "react";
import { GLOBALS_UPDATED, SET_GLOBALS, UPDATE_GLOBALS } from "storybook/internal/core-events";
import { addons } from "storybook/preview-api";
import { overrideColorScheme } from "./color-scheme.ts";

/** What is chosen in the toolbar. */
export type Settings = { theme: string; language: string };
export type Choice = { value: string; title: string };

const modules = import.meta.glob<Record<string, Messages>>("../../../../packages/react/src/messages/??.ts", {
  eager: true,
});
const tables = new Map(Object.values(modules).flatMap((module) => Object.entries(module)));

const RIGHT_TO_LEFT = ["ar", "fa", "he", "ur"];

export const THEMES: Choice[] = [
  { value: "system", title: "System theme" },
  { value: "light", title: "Light" },
  { value: "dark", title: "Dark" },
];

/** Each language goes by its own name for itself. */
export const LANGUAGES: Choice[] = ["en", ...tables.keys()].map((value) => {
  const name = new Intl.DisplayNames(value, { type: "language" }).of(value) ?? value;
  return { value, title: name.charAt(0).toLocaleUpperCase(value) + name.slice(1) };
});

/** The props that put a component in this language. English needs none. */
export function appearanceOf(language: string): { messages?: Messages; dir?: "rtl" } {
  const messages = tables.get(language);
  if (!messages) return {};
  return RIGHT_TO_LEFT.includes(language) ? { messages, dir: "rtl" } : { messages };
}

// Storybook's own hook for globals works only inside a story, and the docs pages need them too.
const channel = addons.getChannel();
let settings: Settings = { theme: "system", language: "en" };

for (const event of [SET_GLOBALS, GLOBALS_UPDATED]) {
  channel.on(event, ({ globals }: { globals: Settings }) => {
    settings = globals;
    overrideColorScheme(globals.theme);
  });
}

function subscribe(listener: () => void): () => void {
  channel.on(GLOBALS_UPDATED, listener);
  return () => channel.off(GLOBALS_UPDATED, listener);
}

export const useSettings = (): Settings => useSyncExternalStore(subscribe, () => settings);

export const changeSettings = (globals: Partial<Settings>): void => channel.emit(UPDATE_GLOBALS, { globals });
