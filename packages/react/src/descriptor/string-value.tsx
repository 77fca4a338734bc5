import type { Finding } from "@notdef/core";
import { type Field, isCompact, isEmbeddedData } from "@notdef/prompt/internal";
import type { ReactElement } from "react";
import { useMessages } from "../appearance.tsx";
import { Untrusted } from "../text/untrusted.tsx";

export function StringValue({
  node,
  text,
  isProse,
  cues,
}: {
  node: Field;
  text: string;
  isProse?: boolean;
  cues: Finding[] | undefined;
}): ReactElement {
  const t = useMessages();
  const sent = typeof node.sent === "string" ? node.sent : text;
  const shown = (
    <span
      className={isProse ? "notdef-prose" : "notdef-scalar"}
      data-json="string"
      data-long={isProse || isCompact(text) ? undefined : ""}
    >
      <Untrusted text={text} as={node.role} sent={sent} cues={cues} />
    </span>
  );
  if (cues || sent !== text || !isEmbeddedData(text)) return shown;
  return (
    <details className="notdef-fold">
      <summary>{t["fields.folded"](text.length)}</summary>
      {shown}
    </details>
  );
}
