import type { LaunchDecision, LaunchRequest } from "@notdef/core";
import { createLaunchPrompt } from "@notdef/prompt";
import { type ReactElement, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { DecisionButton } from "../dialog/decision-button.tsx";
import { Header } from "../dialog/header.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { usePrompt } from "../use-prompt.ts";
import { LaunchRows } from "./launch-rows.tsx";
import { Layout } from "./layout.tsx";
import { type BodyProps, type CardProps, type DialogProps, QuestionCard, QuestionDialog } from "./shells.tsx";

export type LaunchDialogProps = DialogProps<LaunchRequest, LaunchDecision>;
export type LaunchCardProps = CardProps<LaunchRequest, LaunchDecision>;

/** Asks whether a stdio server may start, and shows all that would run. Escape denies it. */
export function LaunchDialog(props: LaunchDialogProps): ReactElement {
  return <QuestionDialog {...props} onEscape="deny" body={(parts) => <LaunchBody {...parts} />} />;
}

/** The same question in the flow of a page. It takes no focus. */
export function LaunchCard(props: LaunchCardProps): ReactElement {
  return <QuestionCard {...props} body={(parts) => <LaunchBody {...parts} />} />;
}

function LaunchBody({
  request,
  waiting,
  submit,
  isBusy,
  error,
}: BodyProps<LaunchRequest, LaunchDecision>): ReactElement {
  const t = useMessages();
  const [prompt] = useState(() => createLaunchPrompt(request));
  const state = usePrompt(prompt);
  const title = t[state.isChange ? "launch.changedTitle" : "launch.title"];
  const { label } = request.server;

  const button = (choice: LaunchDecision["choice"]): ReactElement => (
    <DecisionButton
      prompt={prompt}
      isPrimary={choice === "once"}
      isAvailable={!isBusy && (choice === "deny" || !state.awaits)}
      onDecide={() => submit(() => prompt.decision(choice))}
    >
      {t[choice === "deny" ? "question.deny" : (`launch.${choice}` as const)]}
    </DecisionButton>
  );
  return (
    <>
      <Header title={title} waiting={waiting}>
        {label && (
          <b className="notdef-origin">
            <Untrusted text={label} />
          </b>
        )}
        <p className="notdef-muted">{t["launch.explain"]}</p>
      </Header>
      <Layout
        {...{ prompt, state, error }}
        label={title}
        remark={t[request.rotating.length > 0 ? "launch.alwaysExplainRotating" : "launch.alwaysExplain"]}
        buttons={
          <>
            {button("deny")}
            {button("always")}
            {button("once")}
          </>
        }
      >
        {state.isChange && <p>{t["launch.changed"]}</p>}
        <div>
          <LaunchRows rows={state.rows} onReveal={prompt.reveal} />
          <div className="notdef-end" data-evidence="" />
        </div>
      </Layout>
    </>
  );
}
