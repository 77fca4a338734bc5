import type { ReactElement, ReactNode } from "react";
import { type Appearance, rootAttributes, Wording } from "../appearance.tsx";

/** The shell of a prompt that stands in the page. It holds what a `Frame` would, and takes no focus. */
export function Panel({ children, ...appearance }: Appearance & { children: ReactNode }): ReactElement {
  return (
    <Wording messages={appearance.messages}>
      <div {...rootAttributes("notdef-panel notdef-prompt", appearance)} lang={appearance.messages?.locale}>
        {children}
      </div>
    </Wording>
  );
}
