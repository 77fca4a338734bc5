import type { Item } from "@notdef/core";
import { type Json, valueAt } from "@notdef/core/internal";
import type { ReactElement } from "react";
import { useMessages } from "../appearance.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { Notice } from "./findings.tsx";

const MAX_LISTED = 12;

type NoticesProps = { item: Item; sent: Json; alteredByPolicy: number; onShowPolicy: () => void };

/** What a person should know about an item that is no cause for alarm. */
export function Notices({ item, sent, alteredByPolicy, onShowPolicy }: NoticesProps): ReactElement {
  const t = useMessages();
  const cues = [
    ...new Set(item.findings.filter(({ kind }) => kind === "cue").map(({ match }) => match as string)),
  ];
  // Any other default or enum stands right under its parameter.
  const referenced = item.findings.filter(
    ({ parameter, path }) => parameter && /\/(?:\$defs|definitions)\//.test(path),
  );
  const isExcerpt = item.blockedBy === "too-large" || item.findings[0]?.expected === "JSON";
  return (
    <>
      {item.status === "removed" && <Notice>{t["item.removed"]}</Notice>}
      {item.deniedBefore && <Notice>{t["item.deniedBefore"]}</Notice>}
      {isExcerpt && <Notice>{t["item.excerpt"]}</Notice>}
      {alteredByPolicy > 0 && (
        <Notice>
          {t["item.policy"](alteredByPolicy)}{" "}
          <button type="button" className="notdef-link" onClick={onShowPolicy}>
            {t["item.showPolicy"]}
          </button>
        </Notice>
      )}
      {cues.length > 0 && (
        <Notice>
          {t["what.cue"]}:
          {cues.slice(0, MAX_LISTED).map((cue) => (
            <span key={cue}>
              {" "}
              <span className="notdef-quote">
                <Untrusted text={cue} />
              </span>
            </span>
          ))}
        </Notice>
      )}
      {referenced.length > 0 && (
        <Notice>
          {t["item.viaReference"]}
          <ul className="notdef-places">
            {referenced.slice(0, MAX_LISTED).map(({ parameter = "", path }) => (
              <li key={parameter + path}>
                <span className="notdef-name">
                  <Untrusted text={parameter} as="identifier" />
                </span>{" "}
                {t[`fields.${path.split("/").at(-1) as "default" | "enum" | "const"}`]}{" "}
                <span className="notdef-quote">
                  <Untrusted text={JSON.stringify(valueAt(sent, path)) ?? ""} as="identifier" />
                </span>
              </li>
            ))}
            {referenced.length > MAX_LISTED && <li>{t.andMore(referenced.length - MAX_LISTED)}</li>}
          </ul>
        </Notice>
      )}
    </>
  );
}
