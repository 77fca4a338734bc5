import type { CallDecision, CallRequest } from "@notdef/core";
import { isRecord, type Json } from "@notdef/core/internal";
import { type ReactElement, useMemo, useState } from "react";
import { useMessages } from "./appearance.tsx";
import { Blocks } from "./blocks.tsx";
import { Fields } from "./descriptor/fields.tsx";
import { Findings } from "./descriptor/findings.tsx";
import { ItemName } from "./descriptor/item-name.tsx";
import { Path } from "./descriptor/path.tsx";
import { ApproveButton } from "./dialog/approve-button.tsx";
import { Confirmation, Footer } from "./dialog/footer.tsx";
import { type DialogOptions, Frame } from "./dialog/frame.tsx";
import { Header } from "./dialog/header.tsx";
import { type Submit, useSubmit } from "./dialog/use-submit.ts";

export type ToolCallDialogProps = DialogOptions & {
  /** The dialog is open while it has one. */
  request?: CallRequest | null;
  /** Escape denies the call. If this throws or rejects, the dialog stays open and shows why. */
  onDecide: (decision: CallDecision) => unknown;
  /** How many more prompts are queued behind this one. */
  waiting?: number;
};

/** One tool call: every argument in full, and each default that it would inherit. */
export function ToolCallDialog({
  request,
  onDecide,
  waiting,
  ...options
}: ToolCallDialogProps): ReactElement | null {
  const promptKey = request ? `${request.id} ${request.digest} ${request.canonical}` : "";
  const answer = useSubmit(
    promptKey,
    (choice: CallDecision["choice"]) => request && onDecide({ requestId: request.id, choice }),
  );
  if (!request) return null;
  return (
    <Frame {...options} size="narrow" onDismiss={() => answer.submit("deny")}>
      <CallContent key={promptKey} request={request} waiting={waiting} {...answer} />
    </Frame>
  );
}

type CallContentProps = Submit<CallDecision["choice"]> & { request: CallRequest; waiting?: number };

function CallContent({ request, waiting, submit, isBusy, error }: CallContentProps): ReactElement {
  const t = useMessages();
  const given: Json = useMemo(() => JSON.parse(request.canonical), [request.canonical]);
  const hasArguments = isRecord(given) && Object.keys(given).length > 0;
  const holdsDanger = request.findings.some(({ severity }) => severity === "danger");
  const [isConfirmed, setConfirmed] = useState(false);
  const isAvailable = !isBusy && (isConfirmed || !holdsDanger);

  const remark = holdsDanger ? (
    <Confirmation checked={isConfirmed} onChange={setConfirmed}>
      {t["call.confirm"]}
    </Confirmation>
  ) : (
    <span className="notdef-muted">{t["call.alwaysExplain"]}</span>
  );
  return (
    <>
      <Header title={t["call.title"]} server={request.server} waiting={waiting}>
        <p className="notdef-summary">
          <span className="notdef-muted">{t["call.tool"]} </span>
          <b>
            <ItemName item={{ kind: "tool", name: request.name }} />
          </b>
        </p>
      </Header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must take the focus */}
      <section className="notdef-call notdef-scroll" aria-label={t["call.arguments"]} tabIndex={0}>
        <Findings findings={request.findings} advice={t["call.advice"]} />
        <h3>{t[hasArguments ? "call.arguments" : "call.noArguments"]}</h3>
        {hasArguments && (
          <div className="notdef-arguments" data-arguments="">
            <Fields value={given} place="data" />
          </div>
        )}
        {request.defaults.length > 0 && <Defaults defaults={request.defaults} />}
      </section>
      <Footer refusal={t["call.deny"]} onRefuse={() => submit("deny")} error={error} remark={remark}>
        <ApproveButton isAvailable={isAvailable} onApprove={() => submit("always")}>
          {t["call.always"]}
        </ApproveButton>
        <ApproveButton isPrimary isAvailable={isAvailable} onApprove={() => submit("once")}>
          {t["call.once"]}
        </ApproveButton>
      </Footer>
    </>
  );
}

const heightOf = (): number => 40;

function Defaults({ defaults }: Pick<CallRequest, "defaults">): ReactElement {
  const t = useMessages();
  const rows = useMemo(
    () => defaults.map(({ path, canonical }) => ({ path, value: JSON.parse(canonical) as Json })),
    [defaults],
  );
  const render = ({ path, value }: (typeof rows)[number], index: number): ReactElement => (
    <div key={index} className="notdef-inherited">
      <Path pointer={path} />
      <Fields value={value} place="literal" />
    </div>
  );
  return (
    <>
      <h3>{t["call.defaults"]}</h3>
      <p className="notdef-muted">{t["call.defaultsExplain"]}</p>
      <div className="notdef-arguments" data-defaults="">
        <Blocks entries={rows} render={render} heightOf={heightOf} blockHeight={2000} />
      </div>
    </>
  );
}
