import type { PinEntry, PinsPrompt, PinsState } from "@notdef/prompt";
import { type ReactElement, useId } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { DecisionButton } from "../dialog/decision-button.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { EntryName, EntryRow } from "./entry-row.tsx";

type ServerSectionProps = {
  prompt: PinsPrompt;
  server: PinsState["servers"][number];
  onRevoke: (id: string) => void;
};

const heightOf = (): number => 45;

export function ServerSection({ prompt, server, onRevoke }: ServerSectionProps): ReactElement {
  const t = useMessages();
  const id = useId();
  const { serverId, origin, version, label, accountLabel, entries } = server;
  const render = (entry: PinEntry): ReactElement => (
    <EntryRow key={entry.id} prompt={prompt} entry={entry} onRevoke={() => onRevoke(entry.id)} />
  );
  return (
    <div className="notdef-server">
      <div className="notdef-server-head">
        <span id={id} className="notdef-row">
          <b className="notdef-name">
            <Untrusted text={version ? `${origin} (${version})` : origin} as="identifier" />
          </b>
          {[label, accountLabel].map(
            (text, index) =>
              text && (
                <span key={index} className="notdef-badge">
                  <Untrusted text={text} />
                </span>
              ),
          )}
        </span>
        <DecisionButton
          prompt={prompt}
          data-size="small"
          aria-describedby={id}
          onDecide={() => onRevoke(serverId)}
        >
          {t["pins.revokeAll"]}
        </DecisionButton>
      </div>
      <Blocks entries={entries} render={render} heightOf={heightOf} blockHeight={2000} eager={4} />
    </div>
  );
}

export function Revoked({
  prompt,
  entries,
  onUndo,
}: {
  prompt: PinsPrompt;
  entries: PinEntry[];
  onUndo: () => void;
}): ReactElement {
  const t = useMessages();
  const [only, ...more] = entries;
  return (
    <div className="notdef-revoked">
      <span>
        {t["pins.revoked"](entries.length)}{" "}
        {only && more.length === 0 && (
          <span className="notdef-muted">
            <EntryName entry={only} />
          </span>
        )}
      </span>
      <DecisionButton prompt={prompt} data-size="small" onDecide={onUndo}>
        {t["pins.undo"]}
      </DecisionButton>
    </div>
  );
}
