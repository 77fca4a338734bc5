import type { Question } from "@notdef/core";
import { Fragment, type ReactElement, useState } from "react";
import { type Appearance, useMessages } from "../appearance.tsx";
import { type DialogOptions, Frame } from "../dialog/frame.tsx";
import { Origin } from "../dialog/header.tsx";
import { Panel } from "../dialog/panel.tsx";
import { type Submit, useSubmit } from "../dialog/use-submit.ts";

type Decision = { requestId: string; choice: string };

export type CardProps<Request, Answer> = Appearance & {
  /** Nothing is drawn without one. */
  request?: Request | null;
  /** If this throws or rejects, the question stays open and shows why. */
  onDecide: (decision: Answer) => unknown;
};

export type DialogProps<Request, Answer> = CardProps<Request, Answer> &
  DialogOptions & {
    /** How many more prompts are queued behind this one. */
    waiting?: number;
  };

/** `submit` takes a function, so that a rule that the prompt finds unmet is shown like any other failure. */
export type BodyProps<Request, Answer> = Submit<() => Answer> & { request: Request; waiting?: number };

type Shell<Request, Answer> = { body: (props: BodyProps<Request, Answer>) => ReactElement };

/** A request that differs in anything starts afresh, even if a bridge has given it the same id. */
function keyOf(request: Question | null | undefined): string {
  if (!request) return "";
  if (request.type !== "launch") return `${request.id} ${request.canonical}`;
  return JSON.stringify([request.id, request.command, request.args, request.cwd, request.env]);
}

export function QuestionDialog<Request extends Question, Answer extends Decision>({
  request,
  onDecide,
  waiting,
  body,
  onEscape,
  ...options
}: DialogProps<Request, Answer> &
  Shell<Request, Answer> & { onEscape: Answer["choice"] }): ReactElement | null {
  const promptKey = keyOf(request);
  const answering = useSubmit(promptKey, (decide: () => Answer) => onDecide(decide()));
  if (!request) return null;
  const dismiss = (): void => answering.submit(() => ({ requestId: request.id, choice: onEscape }) as Answer);
  return (
    <Frame {...options} size="narrow" onDismiss={dismiss}>
      <Fragment key={promptKey}>{body({ ...answering, request, waiting })}</Fragment>
    </Frame>
  );
}

/** Once it is answered, it stays as a record of one line. */
export function QuestionCard<Request extends Question, Answer extends Decision>({
  request,
  onDecide,
  body,
  ...appearance
}: CardProps<Request, Answer> & Shell<Request, Answer>): ReactElement | null {
  const promptKey = keyOf(request);
  const [answered, setAnswered] = useState<Decision>();
  const answering = useSubmit(promptKey, async (decide: () => Answer) => {
    const decision = decide();
    await onDecide(decision);
    setAnswered({ requestId: decision.requestId, choice: decision.choice });
  });
  if (!request) return null;
  return (
    <Panel {...appearance}>
      {answered?.requestId === request.id ? (
        <Outcome server={request.server} choice={answered.choice} />
      ) : (
        <Fragment key={promptKey}>{body({ ...answering, request })}</Fragment>
      )}
    </Panel>
  );
}

function Outcome({ server, choice }: Pick<Question, "server"> & { choice: string }): ReactElement {
  const t = useMessages();
  return (
    <div className="notdef-outcome notdef-row" role="status">
      <b>{t[choice === "once" || choice === "always" ? "question.allowed" : "question.refused"]}</b>
      <Origin server={server} />
    </div>
  );
}
