import type { Item, Pin } from "@notdef/core";
import { inspectJson, printable } from "@notdef/core/internal";
import { type ReactElement, useId, useMemo, useRef, useState } from "react";
import { type Appearance, rootAttributes, useMessages, Wording } from "./appearance.tsx";
import { Blocks } from "./blocks.tsx";
import { ItemCard } from "./descriptor/item-card.tsx";
import { ItemName } from "./descriptor/item-name.tsx";
import { Failure, messageOf } from "./dialog/failure.tsx";
import { Icon } from "./icon.tsx";
import { Untrusted } from "./text/untrusted.tsx";
import { useSubscribed } from "./use-subscribed.ts";

export type ApprovedToolsProps = Appearance & {
  /** A `Consent`, or a bridge to one in another process. */
  consent: {
    pins(): Pin[] | Promise<Pin[]>;
    revoke(ids: string[]): unknown;
    subscribe(listener: () => void): () => void;
  };
};

/** Every stored decision, by server, to look at and to revoke. */
export function ApprovedTools({ consent, ...appearance }: ApprovedToolsProps): ReactElement {
  return (
    <Wording messages={appearance.messages}>
      <div {...rootAttributes("notdef-panel", appearance)} lang={appearance.messages?.locale}>
        <Servers consent={consent} />
      </div>
    </Wording>
  );
}

async function readServers(consent: ApprovedToolsProps["consent"]): Promise<Pin[][]> {
  const servers = new Map<string, Pin[]>();
  const sorted = (await consent.pins()).toSorted(
    (a, b) => a.origin.localeCompare(b.origin) || a.name.localeCompare(b.name),
  );
  for (const pin of sorted) {
    if (!servers.has(pin.serverId)) servers.set(pin.serverId, []);
    servers.get(pin.serverId)?.push(pin);
  }
  return [...servers.values()];
}

function Servers({ consent }: Pick<ApprovedToolsProps, "consent">): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLElement>(null);
  const { value: servers, error } = useSubscribed(consent, readServers);
  const [revokeError, setRevokeError] = useState<string>();

  const revoke = async (pins: Pin[]): Promise<void> => {
    // The button that was pressed is about to go, and the focus must not go with it.
    ref.current?.focus({ preventScroll: true });
    try {
      await consent.revoke(pins.map(({ id }) => id));
      setRevokeError(undefined);
    } catch (failure) {
      setRevokeError(messageOf(failure));
    }
  };

  return (
    <section ref={ref} className="notdef-pins" aria-label={t["pins.title"]} tabIndex={-1}>
      {error !== undefined && <Failure title={`${t["store.title"]}.`} message={error} />}
      {revokeError !== undefined && <Failure message={revokeError} />}
      {!servers && error === undefined && (
        <p className="notdef-loading" role="status">
          {t["pins.loading"]}
        </p>
      )}
      {servers?.length === 0 && <p className="notdef-empty">{t["pins.empty"]}</p>}
      {servers?.map((pins) => (
        <ServerPins key={pins[0]?.serverId} pins={pins} onRevoke={revoke} />
      ))}
    </section>
  );
}

const heightOf = (): number => 45;

function ServerPins({ pins, onRevoke }: { pins: Pin[]; onRevoke: (pins: Pin[]) => void }): ReactElement {
  const t = useMessages();
  const id = useId();
  const { origin, version } = pins[0] as Pin;
  const render = (pin: Pin): ReactElement => (
    <PinRow key={pin.id} pin={pin} onRevoke={() => onRevoke([pin])} />
  );
  return (
    <div className="notdef-server">
      <div className="notdef-server-head">
        <b id={id} className="notdef-name">
          <Untrusted text={version ? `${origin} (${version})` : origin} as="identifier" />
        </b>
        <button
          type="button"
          className="notdef-button"
          data-size="small"
          aria-describedby={id}
          onClick={() => onRevoke(pins)}
        >
          {t["pins.revokeAll"]}
        </button>
      </div>
      <Blocks entries={pins} render={render} heightOf={heightOf} blockHeight={2000} eager={4} />
    </div>
  );
}

function PinRow({ pin, onRevoke }: { pin: Pin; onRevoke: () => void }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  const item = useMemo(() => (isOpen ? itemOf(pin) : undefined), [isOpen, pin]);
  const remarks = [
    pin.kind !== "tool" && pin.kind !== "instructions" && t.kind(pin.kind),
    pin.alwaysAllow && t["pins.always"],
    `${t[`status.${pin.verdict}`]} ${new Date(pin.decidedAt).toLocaleDateString(t.locale, { dateStyle: "medium" })}`,
  ];
  return (
    <div className="notdef-pin" data-verdict={pin.verdict}>
      <div className="notdef-pin-head">
        <button
          type="button"
          className="notdef-disclosure"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name="chevron" />
          <ItemName item={pin} isStatic />
          {pin.verdict === "denied" && <Icon name="blocked" />}
          <small>{remarks.filter(Boolean).join(" \u00B7 ")}</small>
        </button>
        <button
          type="button"
          className="notdef-button"
          data-size="small"
          aria-label={`${t["pins.revoke"]} ${printable(pin.name.slice(0, 200))}`}
          onClick={onRevoke}
        >
          {t["pins.revoke"]}
        </button>
      </div>
      {item && <ItemCard item={item} form={item} />}
    </div>
  );
}

function itemOf({ id, kind, name, verdict, canonical, digest, received }: Pin): Item {
  const findings = inspectJson(JSON.parse(received ?? canonical), "descriptor");
  return { key: id, kind, name, status: verdict, canonical, digest, received, findings, changes: [] };
}
