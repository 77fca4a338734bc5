import type { CallDecision, CallRequest } from "@notdef/core";
import { type ReactElement, useRef, useState } from "react";
import { type Appearance, useMessages } from "./appearance.tsx";
import { Calls, decideEach, Together, useBatch } from "./call/batch.tsx";
import { type Answered, CallRecord } from "./call/record.tsx";
import { Panel } from "./dialog/panel.tsx";
import { useSubmit } from "./dialog/use-submit.ts";

export type ToolCallCardProps = Appearance & {
  /** Without one, the card shows the record of what it last answered, or nothing. */
  request?: CallRequest | null;
  /** Once this returns or resolves, the card becomes a one-line record. If it fails, the card shows why. */
  onDecide: (decision: CallDecision) => unknown;
  /** How `request` was answered, if it was elsewhere or before a reload. The card is then its record. */
  decision?: Omit<CallDecision, "requestId"> & { requestId?: string };
  /** More calls that wait. They are shown too, and can be answered together. */
  others?: CallRequest[];
};

/** A tool call in the flow of a chat. It takes no focus. */
export function ToolCallCard({
  request,
  others = [],
  decision,
  onDecide,
  ...appearance
}: ToolCallCardProps): ReactElement | null {
  const [answers, setAnswers] = useState<Answered[]>([]);
  const requests = request ? [request, ...others] : others;
  const known = (call: CallRequest): Answered | undefined =>
    answers.find((answer) => answer.request.id === call.id) ??
    (decision && (decision.requestId ?? request?.id) === call.id ? { request: call, decision } : undefined);
  const records = requests.length > 0 ? requests.flatMap((call) => known(call) ?? []) : answers;
  const waiting = requests.filter((call) => !known(call));

  const decide = async (given: CallDecision, takesFocus: boolean): Promise<void> => {
    const answered = requests.find(({ id }) => id === given.requestId);
    await onDecide(given);
    if (!answered) return;
    const isOnShow = ({ request }: Answered): boolean => requests.some(({ id }) => id === request.id);
    setAnswers((earlier) => [
      ...earlier.filter(isOnShow),
      { request: answered, decision: given, takesFocus },
    ]);
  };

  if (records.length + waiting.length === 0) return null;
  return (
    <Panel {...appearance}>
      {records.map((record) => (
        <CallRecord key={record.request.id} {...record} />
      ))}
      {waiting.length > 0 && <Waiting requests={waiting} onDecide={decide} />}
    </Panel>
  );
}

type WaitingProps = {
  requests: CallRequest[];
  onDecide: (decision: CallDecision, hadFocus: boolean) => Promise<void>;
};

function Waiting({ requests, onDecide }: WaitingProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const { batch, state } = useBatch(requests);
  const decide = (decision: CallDecision): Promise<void> =>
    onDecide(decision, ref.current?.matches(":focus-within") ?? false);
  const answer = useSubmit("together", (decisions: () => CallDecision[]) => decideEach(decisions(), decide));
  const { calls, hidden } = state;
  const isBatch = calls.length > 1;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls alone
    <div ref={ref} role="group" aria-label={isBatch ? t["call.titleMany"](calls.length) : t["call.title"]}>
      <Calls calls={calls} onDecide={decide} alone="card" />
      {hidden > 0 && <p className="notdef-empty">{t["dialog.waiting"](hidden)}</p>}
      {isBatch && <Together batch={batch} state={state} {...answer} />}
    </div>
  );
}
