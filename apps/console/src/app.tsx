import { ApprovedTools, ConsentHost, RevealedText } from "@notdef/react";
import { useEffect, useState } from "react";
import type { ConsoleMode, ConsoleState } from "../../cli/src/loopback/protocol.ts";
import { consent, request, subscribeToConnection } from "./bridge.ts";
import { DemoPanel } from "./demo-panel.tsx";
import { Section } from "./section.tsx";
import { ServerCard } from "./server-card.tsx";
import { useRemote } from "./use-remote.ts";

/** Sends a request on a person's behalf. The page reports it if that fails. */
export type Act = (path: string, body: object) => Promise<void>;

const MODES: Record<ConsoleMode, string> = { review: "Review", proxy: "Proxy", demo: "Demo" };

export function App() {
  const state = useRemote<ConsoleState>("state");
  const [isConnected, setConnected] = useState(true);
  const [problem, setProblem] = useState<string>();
  useEffect(() => subscribeToConnection(setConnected), []);

  const act: Act = (path, body) => {
    setProblem(undefined);
    return request(path, body).catch((error: Error) => setProblem(error.message));
  };

  return (
    <>
      <header className="masthead">
        <div className="masthead-row">
          <h1>notdef</h1>
          {state && <span className="badge">{MODES[state.mode]}</span>}
          {state && isConnected && (
            <nav aria-label="Sections">
              {state.mode === "demo" && <a href="#techniques">Techniques</a>}
              <a href="#delivered">Delivered</a>
              <a href="#decisions">Decisions</a>
            </nav>
          )}
          {state?.mode === "review" && isConnected && (
            <button type="button" className="button" data-tone="primary" onClick={() => act("finish", {})}>
              Finish
            </button>
          )}
        </div>
      </header>
      <main>
        {!isConnected && (
          <div className="empty" role="status">
            <h2>notdef has stopped</h2>
            <p>Your decisions are saved. You can close this page.</p>
          </div>
        )}
        {isConnected && state && <Overview state={state} problem={problem} act={act} />}
      </main>
      {isConnected && <ConsentHost consent={consent} />}
    </>
  );
}

function Overview({ state, problem, act }: { state: ConsoleState; problem?: string; act: Act }) {
  return (
    <>
      {[...state.warnings, ...(problem ? [problem] : [])].map((text) => (
        <p key={text} className="notice" role="alert">
          <RevealedText text={text} />
        </p>
      ))}
      {state.mode === "demo" && <DemoPanel act={act} />}
      <Section
        id="delivered"
        title="What the model gets"
        lead="The exact bytes that your decisions let through, each with its digest, and what they hold back."
      >
        {state.servers.length === 0 && <p className="card empty">No server has given a listing yet.</p>}
        {state.servers.map((server) => (
          <ServerCard
            key={server.server.id}
            state={server}
            onReopen={() => act("reopen", { serverId: server.server.id })}
          />
        ))}
      </Section>
      <Section
        id="decisions"
        title="Stored decisions"
        lead={
          <>
            Kept in{" "}
            <code>
              <RevealedText text={state.lockfile} />
            </code>
            . Revoke one to be asked again.
          </>
        }
      >
        <ApprovedTools consent={consent} />
      </Section>
    </>
  );
}
