import type { Fold } from "@notdef/prompt";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../appearance.tsx";
import { Icon } from "../icon.tsx";
import { Untrusted } from "../text/untrusted.tsx";

/** A long value: how it starts, how much it holds, and each finding in it. Find-in-page opens it. */
export function Folded({ fold, children }: { fold: Fold | undefined; children: ReactNode }): ReactNode {
  const t = useMessages();
  if (!fold) return children;
  const { preview, characters, entries, excerpts, hasMoreFindings } = fold;
  return (
    <details className="notdef-folded">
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
        {children}
      </div>
    </details>
  );
}

function Excerpt({ children }: { children: ReactNode }): ReactElement {
  return <span className="notdef-excerpt">{children}</span>;
}
