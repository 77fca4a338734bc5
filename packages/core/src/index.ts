export { createConsent } from "./consent/create-consent.ts";
export type { Call, CallDecision, CallRequest, Consent, Gate, PinStore } from "./consent/types.ts";
export { type ErrorCode, NotdefError } from "./error.ts";
export { canonicalize } from "./json/canonicalize.ts";
export type { Policy } from "./policy/types.ts";
export { applyDecision } from "./review/apply-decision.ts";
export { createReview } from "./review/create-review.ts";
export type {
  Change,
  Decision,
  Finding,
  Item,
  Listing,
  Pin,
  Review,
  Server,
  ServerView,
} from "./review/types.ts";
export { reveal } from "./text/reveal.ts";
export type { ConcealmentKind, Segment, Severity } from "./text/types.ts";
