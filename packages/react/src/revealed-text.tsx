import type { ReactElement } from "react";
import { type Appearance, rootAttributes, Wording } from "./appearance.tsx";
import { Untrusted } from "./text/untrusted.tsx";

export type RevealedTextProps = Appearance & {
  /** Any string. It is never read as Markdown or HTML. */
  text: string;
};

/** Untrusted text, in the surrounding font, with a marker for whatever would be invisible or misleading. */
export function RevealedText({ text, ...appearance }: RevealedTextProps): ReactElement {
  return (
    <Wording messages={appearance.messages}>
      <span {...rootAttributes("notdef-inline", appearance)}>
        <Untrusted text={text} />
      </span>
    </Wording>
  );
}
