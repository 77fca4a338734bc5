"use client";

import { useChat } from "@ai-sdk/react";
import { callCard } from "@notdef/ai-sdk";
import { ReviewPanel, type ReviewPanelProps, ToolCallCard } from "@notdef/react";
import { lastAssistantMessageIsCompleteWithApprovalResponses, type UIMessage } from "ai";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Composer } from "./composer.tsx";

/** A refusal keeps its `code`, as it would in one process. */
async function fetchConsent(init?: RequestInit) {
  const response = await fetch("/api/consent", init);
  const body = await response.json().catch(() => ({ message: "The server failed. Its log says why." }));
  if (!response.ok) throw Object.assign(new Error(), body);
  return body;
}

const decide = (decision: unknown) => fetchConsent({ method: "POST", body: JSON.stringify(decision) });

export default function Chat(): ReactNode {
  const chat = useChat({ sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses });
  const [reviews, setReviews] = useState<ReviewPanelProps["review"][]>();
  const [failure, setFailure] = useState<Error>();
  const loadReviews = useCallback(() => fetchConsent().then(setReviews, setFailure), []);
  useEffect(() => void loadReviews(), [loadReviews]);

  function show(part: UIMessage["parts"][number], index: number): ReactNode {
    const card = callCard(part, chat, decide);
    if (card) return <ToolCallCard key={index} {...card} />;
    if (part.type === "text") return <p key={index}>{part.text}</p>;
    return (
      part.type === "dynamic-tool" &&
      part.state === "output-available" && <small key={index}>Used {part.toolName}</small>
    );
  }

  const error = failure ?? chat.error;
  return (
    <main>
      <header>
        <h1>A chat with notdef</h1>
        <p>The model follows a script, and the mail server sends nothing.</p>
      </header>
      <div className="scroller">
        <h2 className="for-screen-readers">Conversation</h2>
        <div className="log" role="log">
          {chat.messages.map(({ id, role, parts }) => (
            <article key={id} data-role={role}>
              {parts.map(show)}
            </article>
          ))}
          {reviews?.map((review) => (
            <ReviewPanel
              key={review.id}
              review={review}
              onDecide={(answer) => decide(answer).finally(loadReviews)}
            />
          ))}
          {error && <p role="alert">{error.message}</p>}
        </div>
      </div>
      <Composer
        isBusy={!reviews || chat.status === "submitted" || chat.status === "streaming"}
        onSend={(text) => chat.sendMessage({ text }).then(loadReviews)}
      />
    </main>
  );
}
