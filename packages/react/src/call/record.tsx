import type { CallDecision, CallRequest } from "@notdef/core";
import { recordOf } from "@notdef/prompt/internal";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { ItemName } from "../descriptor/item-name.tsx";
import { Origin } from "../dialog/header.tsx";
import { Icon } from "../icon.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { Arguments } from "./arguments.tsx";

export type Answered = {
  request: CallRequest;
  decision: Omit<CallDecision, "requestId">;
  takesFocus?: boolean;
};

/** What stays of a call once it is answered: one line, which opens to what was sent. */
export function CallRecord({ request, decision, takesFocus }: Answered): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const { gist, rows } = useMemo(() => recordOf(request, decision), [request, decision]);
  useEffect(() => {
    // The button that was pressed has gone. A person who has moved on meanwhile is left where they are.
    if (takesFocus && document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  return (
    <div className="notdef-record" data-choice={decision.choice}>
      <button
        ref={ref}
        type="button"
        className="notdef-disclosure"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="chevron" />
        <b>{t[`record.${decision.choice}`]}</b>{" "}
        <ItemName item={{ kind: "tool", name: request.name }} isStatic />{" "}
        {gist !== undefined && (
          <span className="notdef-gist">
            <Untrusted text={gist} isStatic />
          </span>
        )}
      </button>
      {isOpen && (
        <div className="notdef-call-body">
          <Origin server={request.server} />
          {rows.length > 0 && <Arguments rows={rows} />}
          {decision.reason && (
            <q>
              <Untrusted text={decision.reason} />
            </q>
          )}
        </div>
      )}
    </div>
  );
}
