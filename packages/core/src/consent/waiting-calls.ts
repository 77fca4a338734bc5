import { NotdefError } from "../error.ts";
import type { CallRequests } from "./call-requests.ts";
import type { Desk } from "./desk.ts";
import { cancelled, staleRequest } from "./errors.ts";

/** The calls in this process that wait for the answer to their request. */
export type WaitingCalls = {
  /** Resolves with the arguments to send. `refusal` says why the call may not go on, once it may not. */
  wait(id: string, refusal: () => NotdefError | undefined, signal?: AbortSignal): Promise<string>;
  /** Settles each call whose request has an outcome, or whose tool has changed, been revoked or gone. */
  review(): void;
  /** Whether a request has been given up here, though the store may not show that yet. */
  isWithdrawn(id: string): boolean;
  /** Resolves once every call that has an outcome has been told. */
  settled(): Promise<unknown>;
};

type Waiting = { refusal(): NotdefError | undefined; settle(outcome: string | NotdefError): void };

export function createWaitingCalls(requests: CallRequests, desk: Desk, onChange: () => void): WaitingCalls {
  const waiting = new Map<string, Waiting>();
  const leaving = new Map<string, Promise<unknown>>();

  function finish(id: string, outcome: string | NotdefError): void {
    const call = waiting.get(id);
    if (!call) return;
    waiting.delete(id);
    // Removing the request is what spends a yes. A refusal need not wait for the store.
    if (outcome instanceof NotdefError) call.settle(outcome);
    const removal = desk
      .remove(id)
      .then(
        (isSpentHere) => call.settle(call.refusal() ?? (isSpentHere ? outcome : staleRequest())),
        call.settle,
      );
    leaving.set(
      id,
      removal.finally(() => leaving.delete(id)),
    );
  }

  function check(id: string, { refusal }: Waiting): void {
    const outcome = refusal() ?? requests.outcomeOf(id);
    if (outcome !== undefined) finish(id, outcome);
  }

  return {
    wait: (id, refusal, signal) =>
      new Promise((resolve, reject) => {
        const cancel = (): void => {
          finish(id, cancelled(signal));
          // Also when its yes is already being spent.
          settle(cancelled(signal));
          onChange();
        };
        const settle = (outcome: string | NotdefError): void => {
          signal?.removeEventListener("abort", cancel);
          if (typeof outcome === "string") resolve(outcome);
          else reject(outcome);
        };
        waiting.set(id, { refusal, settle });
        signal?.addEventListener("abort", cancel);
        if (signal?.aborted) cancel();
        else onChange();
      }),
    review() {
      for (const [id, call] of waiting) check(id, call);
    },
    isWithdrawn: (id) => leaving.has(id),
    settled: () => Promise.all(leaving.values()),
  };
}
