import { type ReactElement, useEffect, useRef } from "react";
import { mount } from "../examples/element.ts";
import { appearanceOf, useSettings } from "../toolbar/settings.ts";

/** Runs the example that has no React, and hands the toolbar's choices into its shadow root. */
export function LiveElement(): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const { theme, language } = useSettings();
  useEffect(() => {
    const page = ref.current as HTMLElement;
    mount(page);
    return () => page.replaceChildren();
  }, []);
  useEffect(() => {
    const dialogs = ref.current?.querySelector("notdef-consent");
    if (!dialogs) return;
    const { messages, dir = "ltr" } = appearanceOf(language);
    Object.assign(dialogs, { messages, dir });
    dialogs.setAttribute("theme", theme);
  }, [theme, language]);
  return <div ref={ref} className="docs-contents" />;
}
