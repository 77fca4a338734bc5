import { NotdefError } from "../error.ts";
import { copy } from "../json/value.ts";
import { applyDecision } from "../review/apply-decision.ts";
import { type Neighbour, pinnedNeighbours } from "../review/provenance.ts";
import type { Decision, Review } from "../review/types.ts";
import type { Ledger } from "./ledger.ts";
import { randomId } from "./random-id.ts";
import { awaitsDecision, type Session } from "./session.ts";

/** The sessions that hold a listing, and their reviews. */
export type Registry = {
  /** Takes in a session's new listing, or its lack of one. `onDelivery` hears when what it delivers changes. */
  update(session: Session, onDelivery: () => void): void;
  /** Judges every session against the pins again. */
  evaluateAll(): void;
  reviewOf(session: Session): Review | undefined;
  /** One for each different review that needs a person, however many connections share it. */
  pending(): Review[];
  decide(decision: Decision): Promise<void>;
};

export function createRegistry(ledger: Ledger, hostTools: Neighbour[], onChange: () => void): Registry {
  const sessions = new Map<Session, { onDelivery: () => void; toolNames: string[] }>();
  // A review's own id is a digest of its content, so it would be valid again after a revocation.
  // The id that leaves here is random, and is forgotten when it is used or its review is gone.
  const ids = new Map<string, string>();

  const neighboursOf = ({ server }: Session): Neighbour[] => {
    const others = [...sessions].filter(([other]) => other.server.origin !== server.origin);
    const connected = others.flatMap(([other, { toolNames }]) =>
      toolNames.map((name) => ({ name, origin: other.server.origin })),
    );
    return hostTools.concat(connected, pinnedNeighbours(ledger.pins() ?? [], server));
  };

  const renewIds = (): void => {
    const current = new Set([...sessions.keys()].flatMap(({ judged }) => judged?.review.id ?? []));
    for (const content of ids.keys()) if (!current.has(content)) ids.delete(content);
    for (const content of current) if (!ids.has(content)) ids.set(content, randomId());
  };

  const evaluate = (which: Session[]): void => {
    const changed = which.filter((session) => session.evaluate(ledger.pins(), neighboursOf(session)));
    const toTell = changed.map((session) => sessions.get(session)?.onDelivery);
    for (const session of which) if (!session.candidates) sessions.delete(session);
    renewIds();
    for (const onDelivery of toTell) onDelivery?.();
    onChange();
  };

  const identified = ({ judged }: Session): Review | undefined =>
    judged && { ...judged.review, id: ids.get(judged.review.id) as string };

  return {
    update(session, onDelivery) {
      const previous = sessions.get(session)?.toolNames ?? [];
      const offered =
        session.candidates?.filter(({ kind, blockedBy }) => kind === "tool" && !blockedBy) ?? [];
      const toolNames = offered.map(({ delivered }) => delivered.name);
      sessions.set(session, { onDelivery, toolNames });
      // Other servers' reviews depend on this one's names alone.
      const areSame =
        previous.length === toolNames.length && previous.every((name, index) => name === toolNames[index]);
      evaluate(areSame ? [session] : [...sessions.keys()]);
    },

    evaluateAll: () => evaluate([...sessions.keys()]),

    reviewOf: (session) => copy(identified(session)),

    pending() {
      const reviews = [...sessions.keys()].flatMap(
        (session) => (session.needsPerson() && identified(session)) || [],
      );
      return [...new Map(reviews.map((review) => [review.id, review])).values()];
    },

    async decide(decision) {
      await ledger.update(() => {
        const askers = [...sessions.keys()].filter(
          (session) => session.endedBecause === undefined && identified(session)?.id === decision.reviewId,
        );
        const shown = askers[0] && identified(askers[0]);
        if (!shown) {
          throw new NotdefError(
            "stale-decision",
            "That review has been decided, or has changed. Decide on the current one.",
          );
        }
        const put = applyDecision(shown, decision);
        const decided = new Set([...decision.approve, ...decision.deny].map(({ key }) => key));
        return {
          put,
          // Runs before the new pins are read back, so that no listener sees the rest asked again.
          onWritten() {
            for (const session of sessions.keys()) {
              if (askers.includes(session))
                session.dismiss((item) => awaitsDecision(item) && !decided.has(item.key));
              // A connection that still holds the earlier bytes would at once ask to go back to them.
              else if (session.server.id === shown.server.id)
                session.dismiss(({ key, status }) => status === "approved" && decided.has(key));
            }
            for (const [content, id] of ids) if (id === decision.reviewId) ids.set(content, randomId());
          },
        };
      });
      onChange();
    },
  };
}
