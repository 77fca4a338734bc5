import { copy } from "../json/value.ts";
import { effectOf } from "../review/apply-decision.ts";
import type { Decision, Review } from "../review/types.ts";
import type { Desk, Filed, ReviewSlip } from "./desk.ts";
import { staleReview } from "./errors.ts";
import { randomId } from "./random-id.ts";
import { digestOfListing, digestOfPins, warnsOfAll } from "./review-digests.ts";
import { decidedKeys, planOf, type ReviewParts, type Reviews } from "./reviews.ts";
import { isOpen, type Session } from "./session.ts";

type Slip = Filed<ReviewSlip>;
type Parts = ReviewParts & { desk: Desk; lifeMs: number };

/**
 * Reviews that live in the store. A session files its review there, and from then on any process can show
 * it and take its decision, for as long as the server's pins are those that it was set against.
 */
export function shareReviews(local: Reviews, { desk, lifeMs, ledger, registry, audit }: Parts): Reviews {
  /** For each session: the content that it last filed, and the decided reviews that it knows of. */
  const states = new WeakMap<Session, { content?: string; filedAs?: string; heard: Set<string> }>();
  const filings = new Map<string, Promise<void>>();

  const digestPins = (serverId: string): string | undefined => {
    const pins = ledger.pins()?.ofServer(serverId);
    return pins && digestOfPins(pins);
  };
  const isCurrent = ({ review, pins }: Slip): boolean => pins === digestPins(review.server.id);
  const isAnswerable = (slip: Slip): boolean => !slip.answer && isCurrent(slip);
  const slipsOf = (serverId: string): Slip[] =>
    desk.reviews().filter(({ review }) => review.server.id === serverId);

  /** Another process may know more neighbours, and so have more to warn of. Its review then serves here too. */
  const servesFor = (slip: Slip, review: Review): boolean =>
    slip.listing === digestOfListing(review) && isAnswerable(slip) && warnsOfAll(slip.review, review);
  const slipFor = (review: Review): Slip | undefined =>
    slipsOf(review.server.id).find((slip) => servesFor(slip, review));

  async function file(session: Session, offer?: { remind: boolean }): Promise<void> {
    await desk.refresh();
    const review = session.judged?.review;
    if (!review || !session.mayAsk || registry.inspectionOf(session)) return;
    const slips = slipsOf(review.server.id);
    const last = states.get(session);
    const decided = slips.filter(({ answer }) => answer);
    if (!offer?.remind) for (const slip of decided) if (!last?.heard.has(slip.id)) hear(session, slip);

    const standing = slipFor(review);
    const id = standing?.id ?? (session.needsPerson() ? randomId() : undefined);
    states.set(session, { content: review.id, filedAs: id, heard: new Set(decided.map((slip) => slip.id)) });
    const [listing, pins] = [digestOfListing(review), digestPins(review.server.id) as string];
    if (id && !standing) await desk.add(id, { review: { ...review, id }, listing, pins }, lifeMs);

    // The latest listing wins. Two processes may file the same review at once, and each may be on show.
    const superseded = slips.filter(
      (slip) => !slip.answer && !servesFor(slip, review) && (offer || slip.id === last?.filedAs),
    );
    for (const slip of superseded) await desk.remove(slip.id);
  }

  /** One at a time for each server, so that its connections find each other's review. */
  function fileInTurn(session: Session, offer?: { remind: boolean }): Promise<void> {
    const { id } = session.server;
    const result = (filings.get(id) ?? Promise.resolve()).then(() => file(session, offer));
    const done = result.catch(() => {}).then(() => void (filings.get(id) === done && filings.delete(id)));
    filings.set(id, done);
    return result;
  }

  async function decide(decision: Decision): Promise<void> {
    await Promise.all([ledger.refresh(), desk.refresh()]);
    const slip = desk.reviews().find(({ id }) => id === decision.reviewId);
    // A review that needs nobody is never filed, and only its own process can decide on it.
    if (!slip) return local.decide(decision);
    if (!isAnswerable(slip)) throw staleReview();
    const { review } = slip;
    // A faulty decision must not use the review up.
    effectOf(review, decision);
    if (!(await desk.answer(slip, [...decidedKeys(decision)]))) throw staleReview();

    await ledger.update(
      (pins) => {
        if (!isCurrent(slip)) throw staleReview();
        return planOf(review, decision, pins, audit);
      },
      () => desk.reopen(slip),
    );
    const twins = slipsOf(review.server.id).filter((other) => !other.answer && other.pins === slip.pins);
    await Promise.allSettled(twins.map(({ id }) => desk.remove(id)));
  }

  return {
    follow(sessions) {
      local.follow(sessions);
      for (const session of sessions) {
        const content = session.judged?.review.id;
        // If this fails, the next offer files it. An offer that is under way does its own filing.
        if (content && session.offers === 0 && content !== states.get(session)?.content)
          fileInTurn(session).catch(() => {});
      }
    },
    announce: (session, remind) => fileInTurn(session, { remind }),
    settled: () => Promise.all(filings.values()),
    reviewOf(session) {
      const slip = session.judged && !registry.inspectionOf(session) && slipFor(session.judged.review);
      return slip ? copy(slip.review) : local.reviewOf(session);
    },
    pending() {
      const open = desk.reviews().filter(isAnswerable);
      const oldest = new Map(open.toReversed().map((slip) => [slip.listing, slip]));
      return open.filter((slip) => oldest.get(slip.listing) === slip).map(({ review }) => review);
    },
    decide,
  };
}

/** Does to a session what the decision would have done, had it been made in this process. */
function hear(session: Session, { review, answer = [] }: Slip): void {
  const decided = new Set(answer);
  const shown = new Map(review.items.map((item) => [item.key, item]));
  session.dismiss(({ key, digest }) => {
    const item = shown.get(key);
    if (!item) return false;
    // A connection that still holds the earlier bytes would at once ask to go back to them.
    if (decided.has(key)) return (item.earlier ?? []).some((form) => form.digest === digest);
    return isOpen(item) && item.digest === digest;
  });
}
