import { digestOf } from "../json/digest.ts";
import { copy } from "../json/value.ts";
import { isLaunch, standingOf } from "../pins/forms.ts";
import type { Pin } from "../pins/types.ts";
import { effectOf } from "../review/apply-decision.ts";
import type { Decision, Review } from "../review/types.ts";
import { isAlarm } from "../text/severity.ts";
import type { Desk, Filed, ReviewSlip } from "./desk.ts";
import { staleReview } from "./errors.ts";
import { randomId } from "./random-id.ts";
import { decidedKeys, planOf, type ReviewParts, type Reviews } from "./reviews.ts";
import type { Session } from "./session.ts";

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
  const isOpen = (slip: Slip): boolean => !slip.answer && isCurrent(slip);
  const slipsOf = (serverId: string): Slip[] =>
    desk.reviews().filter(({ review }) => review.server.id === serverId);

  /** Another process may know more neighbours, and so have more to warn of. Its review then serves here too. */
  function slipFor(review: Review): Slip | undefined {
    const [listing, alarms] = [digestOfListing(review), alarmsIn(review)];
    return slipsOf(review.server.id).find(
      (slip) => slip.listing === listing && isOpen(slip) && alarmsIn(slip.review) >= alarms,
    );
  }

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
    const isTwin = (slip: Slip): boolean =>
      slip.listing === listing && isOpen(slip) && alarmsIn(slip.review) >= alarmsIn(review);
    const superseded = slips.filter(
      (slip) => !slip.answer && !isTwin(slip) && (offer || slip.id === last?.filedAs),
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
    if (!isOpen(slip)) throw staleReview();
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
      const open = desk.reviews().filter(isOpen);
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
  session.dismiss(({ key, digest, status }) => {
    const item = shown.get(key);
    // What was left for later, and earlier bytes that would at once ask to come back.
    if (decided.has(key)) return status !== "new" && item?.digest !== digest;
    return item?.digest === digest && item.status === status;
  });
}

const alarmsIn = ({ items }: Review): number =>
  items.flatMap(({ findings }) => findings).filter(isAlarm).length;

const listingDigests = new WeakMap<Review, string>();

function digestOfListing(review: Review): string {
  const digest =
    listingDigests.get(review) ??
    digestOf(
      JSON.stringify([
        review.server.id,
        review.items.map((item) => [
          item.key,
          item.status,
          item.digest,
          item.cleaned?.digest,
          item.pinned ?? item.received,
        ]),
      ]),
    );
  listingDigests.set(review, digest);
  return digest;
}

const pinDigests = new WeakMap<object, string>();

function digestOfPins(pins: ReadonlyMap<string, Pin>): string {
  const standings = (): string[] =>
    [...pins.values()].flatMap((pin) => (isLaunch(pin) ? [] : pin.id + standingOf(pin)));
  const digest = pinDigests.get(pins) ?? digestOf(standings().sort().join());
  pinDigests.set(pins, digest);
  return digest;
}
