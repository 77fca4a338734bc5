import { NotdefError } from "../error.ts";
import { copy } from "../json/value.ts";
import type { PinSet } from "../pins/pin-set.ts";
import { effectOf } from "../review/apply-decision.ts";
import type { Decision, Review } from "../review/types.ts";
import type { Audit } from "./audit.ts";
import { staleReview } from "./errors.ts";
import { withGrantsOf } from "./grants.ts";
import type { Ledger, Plan } from "./ledger.ts";
import { randomId } from "./random-id.ts";
import type { Registry } from "./registry.ts";
import { isOpen, type Session } from "./session.ts";

/** The reviews that a person can be shown, and their decisions. */
export type Reviews = {
  /** Follows sessions that have been judged again. */
  follow(sessions: Session[]): void;
  /** Resolves once a session's new listing can be decided on. */
  announce(session: Session, remind: boolean): Promise<void>;
  /** Resolves once `pending` has caught up with every session. */
  settled(): Promise<unknown>;
  reviewOf(session: Session): Review | undefined;
  /** One for each different review that needs a person, however many connections share it. */
  pending(): Review[];
  decide(decision: Decision): Promise<void>;
};

export type ReviewParts = { ledger: Ledger; registry: Registry; audit: Audit };

/** The reviews of this process's own sessions. */
export function createReviews({ ledger, registry, audit }: ReviewParts): Reviews {
  // A review's own id is a digest of its content, so it would be valid again after a revocation.
  // The id that leaves here is random, and is forgotten when it is used or its review is gone.
  const shown = new Map<Session, { content: string; review: Review }>();
  const serverOfId = new Map<string, string>();
  const asking = new Map<Session, Review>();

  function identify(session: Session): void {
    const { judged, server } = session;
    const last = shown.get(session);
    const twin = [last, ...registry.sessions(server.id).map((other) => shown.get(other))].find(
      (other) => other && other.content === judged?.review.id,
    );
    shown.delete(session);
    if (judged) {
      const id = twin?.review.id ?? randomId();
      shown.set(session, { content: judged.review.id, review: { ...judged.review, id } });
      serverOfId.set(id, server.id);
    }
    if (last && holdersOf(last.review.id).length === 0) serverOfId.delete(last.review.id);
  }

  function holdersOf(id: string): Session[] {
    const serverId = serverOfId.get(id);
    const sessions = serverId === undefined ? [] : registry.sessions(serverId);
    return sessions.filter((session) => shown.get(session)?.review.id === id);
  }

  function follow(sessions: Session[]): void {
    for (const session of sessions) {
      identify(session);
      // During an offer or an inspection the last review stays on show, so a dialog keeps the person's choices.
      if (session.offers === 0 || !session.needsPerson()) post(session);
    }
  }

  function post(session: Session): void {
    if (!session.needsPerson()) asking.delete(session);
    else if (!registry.inspectionOf(session)) asking.set(session, shown.get(session)?.review as Review);
  }

  function plan(decision: Decision, pins: PinSet): Plan {
    const askers = holdersOf(decision.reviewId).filter(({ endedBecause }) => endedBecause === undefined);
    const review = askers[0] && shown.get(askers[0])?.review;
    if (!review) throw staleReview();
    if (askers.some((session) => registry.inspectionOf(session)))
      throw new NotdefError(
        "stale-decision",
        "The host is still checking this review. Decide once it is pending.",
      );
    const { onWritten, ...change } = planOf(review, decision, pins, audit);
    const decided = decidedKeys(decision);
    return {
      ...change,
      // Before the new pins are read back, so that no listener sees the rest asked again.
      onWritten() {
        const sessions = registry.sessions(review.server.id);
        for (const session of sessions) {
          if (askers.includes(session)) session.dismiss((item) => isOpen(item) && !decided.has(item.key));
          // A connection that still holds the earlier bytes would at once ask to go back to them.
          else session.dismiss(({ key, status }) => status === "approved" && decided.has(key));
        }
        for (const session of holdersOf(review.id)) shown.delete(session);
        serverOfId.delete(review.id);
        follow(sessions);
        onWritten?.();
      },
    };
  }

  return {
    follow,
    announce: async (session) => post(session),
    settled: async () => {},
    reviewOf: (session) => copy(shown.get(session)?.review),
    pending: () => [...new Map([...asking.values()].map((review) => [review.id, review])).values()],
    decide: (decision) => ledger.update((pins) => plan(decision, pins)),
  };
}

export function decidedKeys({ approve, deny, acknowledge }: Decision): Set<string> {
  return new Set([...approve, ...deny, ...(acknowledge ?? [])].map(({ key }) => key));
}

/** What a decision does to the store. */
export function planOf(review: Review, decision: Decision, pins: PinSet, audit: Audit): Plan {
  const { server, id: reviewId } = review;
  const { put: decided, forget } = effectOf(review, decision);
  const put = decided.map((pin) => withGrantsOf(pins.get(pin.id), pin));
  const forgotten = forget.flatMap((key) => pins.ofServer(server.id).get(key) ?? []);
  return {
    put,
    remove: forgotten.map(({ id }) => id),
    onWritten: () => audit({ type: "review", server, reviewId, pins: put, forgotten }),
  };
}
