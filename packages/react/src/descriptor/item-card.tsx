import type { Change, Form, Item } from "@notdef/core";
import {
  apparentPairs,
  byteLength,
  isConcealed,
  type Json,
  printable,
  receivedPairs,
} from "@notdef/core/internal";
import type { MessageTable } from "@notdef/prompt/internal";
import { type ReactElement, type ReactNode, useId, useMemo, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { BytesView } from "./bytes-view.tsx";
import { ChangesView } from "./changes-view.tsx";
import { Fields } from "./fields.tsx";
import { Findings } from "./findings.tsx";
import { HiddenView } from "./hidden-view.tsx";
import { ItemName } from "./item-name.tsx";
import { Notices } from "./notices.tsx";
import { Tabs, type View } from "./tabs.tsx";

type ItemCardProps = {
  item: Item;
  /** The bytes that a yes would deliver. Every view, and the digest, shows these and no others. */
  form: Form;
  /** Those of the item's changes that are not shown elsewhere. */
  changes?: Change[];
  checkbox?: ReactNode;
  formChoice?: ReactNode;
};

export function ItemCard({
  item,
  form,
  changes = item.changes,
  checkbox,
  formChoice,
}: ItemCardProps): ReactElement {
  const t = useMessages();
  const id = useId();
  const views: View[] =
    item.changes.length > 0 ? ["changes", "fields", "hidden", "bytes"] : ["fields", "hidden", "bytes"];
  const [view, setView] = useState(views[0] as View);

  const received = item.received ?? item.canonical;
  const sent: Json = useMemo(() => JSON.parse(received), [received]);
  const delivered: Json = useMemo(
    () => (form.canonical === received ? sent : JSON.parse(form.canonical)),
    [form.canonical, received, sent],
  );
  const byPolicy = useMemo(() => receivedPairs(received, item.canonical), [received, item.canonical]);
  const bytes = useMemo(() => byteLength(form.canonical), [form.canonical]);
  const sharedCount = item.changes.length - changes.length;

  return (
    <article
      className="notdef-card"
      data-item={printable(item.key)}
      data-status={item.status}
      data-digest={form.digest}
      aria-labelledby={`${id}name`}
    >
      <div className="notdef-card-head">
        {checkbox}
        <h3 id={`${id}name`}>
          <ItemName item={item} />
        </h3>
        {item.kind !== "tool" && item.kind !== "instructions" && (
          <span className="notdef-badge">{t.kind(item.kind)}</span>
        )}
        {item.status !== "new" && <span className="notdef-badge">{t[`status.${item.status}`]}</span>}
        <Tabs id={id} views={views} current={view} onChange={setView} />
      </div>
      <Findings
        findings={item.findings}
        changes={item.changes}
        advice={adviceOn(item, form, t)}
        isBlocked={item.status === "blocked"}
      >
        {formChoice}
      </Findings>
      <Notices
        item={item}
        sent={sent}
        alteredByPolicy={byPolicy.length}
        onShowPolicy={() => setView("hidden")}
      />
      <div
        className="notdef-view"
        id={`${id}panel`}
        role="tabpanel"
        aria-labelledby={id + view}
        data-view={view}
      >
        {view === "changes" && <ChangesView changes={changes} />}
        {view === "changes" && sharedCount > 0 && (
          <p className="notdef-muted">{t["shared.also"](sharedCount)}</p>
        )}
        {view === "fields" && (
          <Fields value={delivered} sent={sent} place="descriptor" findings={item.findings} />
        )}
        {view === "hidden" && <HiddenView received={received} delivered={form.canonical} />}
        {view === "bytes" && <BytesView key={form.digest} form={form} />}
      </div>
      <div className="notdef-card-foot">
        <code dir="ltr" title={form.digest}>
          sha256 {form.digest.slice(7, 23).replace(/.{4}/g, "$& ")}
          {"\u2026"}
        </code>
        <span>{t["item.bytes"](bytes)}</span>
      </div>
    </article>
  );
}

function adviceOn(item: Item, form: Form, t: MessageTable): string {
  if (item.blockedBy) return t[`blocked.${item.blockedBy}`];
  if (item.cleaned) return t[form.digest === item.digest ? "advice.asSent" : "advice.choose"];
  const wasCleaned = item.findings.some(isConcealed) && apparentPairs(form.canonical).length === 0;
  return t[wasCleaned ? "advice.stripped" : "advice.decide"];
}
