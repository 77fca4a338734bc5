import type { Standing } from "../../cli/src/loopback/protocol.ts";

type Props = { standing: Standing | undefined; exitCode: number | undefined };

/** What is left on the page when the command has ended. */
export function Stopped({ standing, exitCode }: Props) {
  const open = standing?.open ?? [];
  return (
    <div className="empty" role="status">
      <h2>notdef has stopped</h2>
      {open.length === 0 ? (
        <p>Your decisions are saved. You can close this page.</p>
      ) : (
        <>
          <p className="left-open">Not everything was settled: {open.join(", ")}.</p>
          <p>
            {exitCode !== undefined && `The command exited with code ${exitCode}. `}
            The model gets only what you approved. Run the command again to settle the rest.
          </p>
        </>
      )}
    </div>
  );
}
