import { pointerKeys } from "@notdef/core/internal";
import type { ReactElement } from "react";
import { useMessages } from "../appearance.tsx";
import { Untrusted } from "../text/untrusted.tsx";

/** A JSON Pointer as a trail of keys. The stylesheet draws the separators, so a key cannot fake one. */
export function Path({ pointer, inKey }: { pointer: string; inKey?: boolean }): ReactElement {
  const t = useMessages();
  const keys = pointerKeys(pointer);
  if (keys.length === 0) return <span className="notdef-muted">{t["fields.whole"]}</span>;
  return (
    <span className="notdef-path" dir="ltr">
      {keys.map((key, index) => (
        <span
          key={index}
          data-minor={
            index < keys.length - 1 && (key === "properties" || key === "inputSchema") ? "" : undefined
          }
        >
          <Untrusted text={key === "" ? '""' : key} as="identifier" />{" "}
        </span>
      ))}
      {inKey && <i>({t["fields.key"]})</i>}
    </span>
  );
}
