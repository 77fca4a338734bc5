import { ApprovedTools, ConsentHost, RevealedText } from "@notdef/react";
import { useEffect, useState } from "react";
import type { ConsoleMode, ConsoleState, Standing } from "../../cli/src/loopback/protocol.ts";
import { consent, request } from "./bridge.ts";
import { DemoPanel } from "./demo-panel.tsx";
import { listen } from "./events.ts";
import { QuestionsPanel } from "./questions-panel.tsx";
import { Section } from "./section.tsx";
import { ServerCard } from "./server-card.tsx";
import { Stopped } from "./stopped.tsx";
import { useRemote } from "./use-remote.ts";

/** Sends a request on a person's behalf. The page reports it if that fails. */
export type Act = (path: string, body: object) => Promise<void>;

const MODES: Record<ConsoleMode, string> = { review: "Review", proxy: "Proxy", demo: "Demo" };

export function App() {
  const state = useRemote<ConsoleState>("state");
  const [isConnected, setConnected] = useState(true);
  const [problem, setProblem] = useState<string>();
  const [ending, setEnding] = useState<Standing & { exitCode: number }>();
  useEffect(() => listen((news) => setConnected(news !== "disconnected")), []);
  const isRunning = isConnected && !ending;

  const report = (error: Error): void => setProblem(error.message);
  const finish = () => request<typeof ending>("finish", {}).then(setEnding, report);

  const act: Act = (path, body) => {
    setProblem(undefined);
    return request(path, body).catch(report);
  };

  return (
    <>
      <header className="masthead">
        <div className="masthead-row">
          <h1>notdef</h1>
          {state && <span className="badge">{MODES[state.mode]}</span>}
          {state && isRunning && (
            <nav aria-label="Sections">
              {state.mode === "demo" && <a href="#techniques">Techniques</a>}
              {state.mode === "demo" && <a href="#questions">Questions</a>}
              <a href="#delivered">Delivered</a>
              <a href="#decisions">Decisions</a>
            </nav>
          )}
          {state?.mode === "review" && isRunning && (
            <button
              type="button"
              className="button"
              data-tone={state.open.length > 0 ? undefined : "primary"}
              onClick={finish}
            >
              Finish
            </button>
          )}
        </div>
      </header>
      <main>
        {!isRunning && <Stopped standing={ending ?? state} exitCode={ending?.exitCode} />}
        {isRunning && state && <Overview state={state} problem={problem} act={act} />}
      </main>
      {isRunning && <ConsentHost consent={consent} />}
    </>
  );
}

function Overview({ state, problem, act }: { state: ConsoleState; problem?: string; act: Act }) {
  const isUnfinished = state.mode === "review" && state.open.length > 0;
  return (
    <>
      {isUnfinished && (
        <p className="notice" role="status">
          Still open: {state.open.join(", ")}. If you finish now, the command exits with code 1.
        </p>
      )}
      {[...state.warnings, ...(problem ? [problem] : [])].map((text) => (
        <p key={text} className="notice" role="alert">
          <RevealedText text={text} />
        </p>
      ))}
      {state.mode === "demo" && <DemoPanel act={act} />}
      {state.mode === "demo" && <QuestionsPanel act={act} />}
      <Section
        id="delivered"
        title="What the model gets"
        lead={
          state.mode === "proxy"
            ? "The exact bytes that the host was last sent, each with its digest, and what it was not sent."
            : "The exact bytes that your decisions let through, each with its digest, and what they hold back."
        }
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
