export { createConsent } from "./consent/create-consent.ts";
export type { Call, CallDecision, CallRequest, Consent, Gate, PinStore } from "./consent/types.ts";
export type { Change, ChangeReason } from "./diff/types.ts";
export { type ErrorCode, NotdefError } from "./error.ts";
export type { Finding, FindingKind } from "./findings/types.ts";
export { canonicalize } from "./json/canonicalize.ts";
export type { ConcealedMode, Policy } from "./policy/types.ts";
export { applyDecision } from "./review/apply-decision.ts";
export { createReview } from "./review/create-review.ts";
export type {
  BlockReason,
  Decision,
  Form,
  Item,
  ItemStatus,
  Listing,
  Pin,
  Review,
  Server,
  ServerView,
} from "./review/types.ts";
export type { ItemKind } from "./schema/item-kind.ts";
export { reveal } from "./text/reveal.ts";
export type { ConcealmentKind, Segment, Severity } from "./text/types.ts";
