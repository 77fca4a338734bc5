import { NotdefError } from "../error.ts";
import { sealPin } from "../pins/seal.ts";
import { quoted } from "../text/escape.ts";
import type { Ledger } from "./ledger.ts";
import type { Approval } from "./session.ts";
import type { CallDecision, CallRequest } from "./types.ts";

/** The calls that await a person. */
export type CallQueue = {
  /** Resolves on a yes. `stillApproved` throws once the tool is no longer the one that was shown. */
  ask(request: CallRequest, stillApproved: () => Approval, signal: AbortSignal | undefined): Promise<void>;
  decide(decision: CallDecision): Promise<void>;
  /** Refuses the calls whose tool has changed, been revoked or gone. */
  dropUnapproved(): void;
  requests(): CallRequest[];
};

type Waiting = { request: CallRequest; stillApproved: () => Approval; settle(refusal?: unknown): void };

export function createCallQueue(ledger: Ledger, onChange: () => void): CallQueue {
  const waiting = new Map<string, Waiting>();
  /** Calls whose yes is on its way to the store. No second answer counts meanwhile. */
  const answered = new Set<string>();

  const stale = (): NotdefError =>
    new NotdefError("stale-decision", "That call has been answered or withdrawn.");
  const find = (id: string): Waiting => {
    const call = waiting.get(id);
    if (!call) throw stale();
    return call;
  };

  return {
    ask: (request, stillApproved, signal) =>
      new Promise((resolve, reject) => {
        const settle = (refusal?: unknown): void => {
          if (!waiting.delete(request.id)) return;
          signal?.removeEventListener("abort", cancel);
          if (refusal) reject(refusal);
          else resolve();
          onChange();
        };
        const cancel = (): void =>
          settle(
            new NotdefError("call-cancelled", "The call was cancelled.", {
              cause: signal?.reason,
            }),
          );
        signal?.addEventListener("abort", cancel);
        waiting.set(request.id, { request, stillApproved, settle });
        onChange();
      }),

    async decide({ requestId, choice }) {
      const { request, settle } = find(requestId);
      if (answered.has(requestId)) throw stale();
      if (choice === "deny")
        return settle(
          new NotdefError("call-denied", `The user denied this call to ${quoted(request.name)}.`),
        );
      if (choice !== "once" && choice !== "always") {
        throw new NotdefError(
          "invalid-decision",
          'The choice for a call must be "deny", "once" or "always".',
        );
      }
      // The store is read first: another process may have revoked the tool while the dialog was open.
      answered.add(requestId);
      await ledger
        .update(() => {
          const { pin } = find(requestId).stillApproved();
          return {
            put: choice === "always" ? [sealPin({ ...pin, alwaysAllow: true })] : [],
            onWritten: settle,
          };
        })
        .finally(() => answered.delete(requestId));
    },

    dropUnapproved() {
      for (const { stillApproved, settle } of [...waiting.values()]) {
        try {
          stillApproved();
        } catch (refusal) {
          settle(ledger.failure() ?? refusal);
        }
      }
    },

    requests: () => [...waiting.values()].map(({ request }) => request),
  };
}
