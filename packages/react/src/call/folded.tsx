import type { Fold } from "@notdef/prompt";
import { type ReactElement, type ReactNode, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { Icon } from "../icon.tsx";
import { Untrusted } from "../text/untrusted.tsx";

type FoldedProps = {
  fold: Fold | undefined;
  /** Draws the content only once it is opened, for what is costly and says nothing new. */
  isLazy?: boolean;
  children: ReactNode;
};

/** A long value: how it starts, how much it holds, and each finding in it. Find-in-page opens it. */
export function Folded({ fold, isLazy, children }: FoldedProps): ReactNode {
  const t = useMessages();
  const [isDrawn, setDrawn] = useState(!isLazy);
  if (!fold) return children;
  const { preview, characters, entries, excerpts, hasMoreFindings } = fold;
  return (
    <details className="notdef-folded" onToggle={() => setDrawn(true)}>
      <summary>
        {preview !== "" && (
          <span className="notdef-preview">
            <Untrusted text={preview} isStatic />
          </span>
        )}{" "}
        <span className="notdef-unfold">
          <span data-when="closed">
            {entries === undefined
              ? t["call.moreCharacters"](characters)
              : t["call.contents"](entries, characters)}
          </span>
          <span data-when="open">{t["call.showLess"]}</span>
          <Icon name="chevron" />
        </span>
        {excerpts.map((text, index) => (
          <Excerpt key={index}>
            <Untrusted text={text} isStatic />
          </Excerpt>
        ))}
        {hasMoreFindings && <Excerpt>{t["call.moreFindings"]}</Excerpt>}
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must take the focus */}
      <div className="notdef-opened" tabIndex={0}>
        {isDrawn && children}
      </div>
    </details>
  );
}

function Excerpt({ children }: { children: ReactNode }): ReactElement {
  return <span className="notdef-excerpt">{children}</span>;
}
