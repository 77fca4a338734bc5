import { NotdefError } from "../error.ts";
import { copy, isRecord } from "../json/value.ts";
import type { Policy } from "../policy/types.ts";
import { examine, LISTS } from "../review/examine.ts";
import type { Listing, Review, ServerView } from "../review/types.ts";
import { withClaims } from "../server/describe.ts";
import { createCallRequest, snapshotArguments } from "./call.ts";
import type { CallQueue } from "./call-queue.ts";
import type { Ledger } from "./ledger.ts";
import { createListeners } from "./listeners.ts";
import type { Registry } from "./registry.ts";
import { type Approval, Session } from "./session.ts";
import type { Call, Gate } from "./types.ts";

export function createGate(
  server: ServerView,
  {
    policy,
    ledger,
    registry,
    calls,
  }: { policy: Readonly<Policy>; ledger: Ledger; registry: Registry; calls: CallQueue },
): Gate {
  const session = new Session(server, policy);
  const listeners = createListeners();

  const requireApproval = (call: Call): Approval => {
    const approval = session.approvalFor(call);
    if (approval instanceof NotdefError) throw approval;
    return approval;
  };

  const close = (): void => {
    session.candidates = undefined;
    registry.update(session, listeners.notify);
  };

  return {
    server: Object.freeze({ ...server }),
    policy,

    async offer(listing, { remind = true, ask = true } = {}): Promise<Review> {
      if (session.endedBecause !== undefined) throw new NotdefError("session-ended", session.endedBecause);
      try {
        session.candidates = examine(listing, server, policy);
      } catch (error) {
        close();
        throw error;
      }
      session.server = withClaims(server, listing.serverInfo);
      session.mayAsk = ask;
      if (remind) session.remind();
      // Before the store is read, so that a changed item is withheld at once.
      registry.update(session, listeners.notify);
      await ledger.refresh();
      const review = registry.reviewOf(session);
      if (!review)
        throw (
          ledger.failure() ??
          new NotdefError(
            "incomplete-listing",
            "The listing was withdrawn while it was being reviewed. Offer it again.",
          )
        );
      return review;
    },

    approved(): Listing {
      const listing = {
        tools: [] as unknown[],
        prompts: [] as unknown[],
        resourceTemplates: [] as unknown[],
      };
      let instructions: string | undefined;
      for (const { item } of session.approvals()) {
        if (item.kind === "instructions") instructions = JSON.parse(item.canonical);
        else listing[LISTS[item.kind]].push(JSON.parse(item.canonical));
      }
      return instructions === undefined ? listing : { ...listing, instructions };
    },

    async authorize(call, { signal } = {}) {
      if (!isRecord(call) || typeof call.name !== "string")
        throw new NotdefError("not-approved", "A call needs the name of a tool.");
      const { name, kind, digest } = call;
      const canonical = snapshotArguments(call);
      await ledger.refresh();
      const { item, pin } = requireApproval({ name, kind, digest });
      if (signal?.aborted) throw new NotdefError("call-cancelled", "The call was cancelled.");
      if (item.kind === "tool" && policy.calls !== "allow" && !pin.alwaysAllow) {
        const stillApproved = (): Approval => requireApproval({ name, digest: item.digest });
        await calls.ask(
          createCallRequest(copy(session.server), item, name, canonical),
          stillApproved,
          signal,
        );
        stillApproved();
      }
      return { name: item.name, arguments: JSON.parse(canonical) };
    },

    review: () => registry.reviewOf(session),
    refresh: ledger.refresh,
    subscribe: listeners.subscribe,
    ended: () => session.endedBecause,
    close,
  };
}
