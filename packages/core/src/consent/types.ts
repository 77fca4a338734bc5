import type { ErrorCode } from "../error.ts";
import type { Finding } from "../findings/types.ts";
import type { Policy } from "../policy/types.ts";
import type { Decision, Listing, Pin, Review, Server, ServerView } from "../review/types.ts";

/** Where pins live. Consent checks every pin that it reads, so a store only has to keep them. */
export type PinStore = {
  /**
   * Every pin, as of now. This runs before each call, so it should be cheap: returning the same
   * frozen array again says that nothing has changed. A damaged store rejects; it never reads as empty.
   */
  read(): Promise<readonly Pin[]>;
  /** Replaces pins by `id` and removes the ids given, all or nothing, and keeps other writers' pins. */
  write(change: { put: Pin[]; remove: string[] }): Promise<void>;
  /** Optional: reports another writer's changes, so that open dialogs and clients follow at once. */
  subscribe?(listener: () => void): () => void;
};

/** A tool call that awaits a person. Plain JSON. */
export type CallRequest = {
  id: string;
  server: ServerView;
  /** The name that the model called. */
  name: string;
  /** Of the approved descriptor. */
  digest: string;
  /** The arguments as canonical JSON. Parsed, this is what is sent. */
  canonical: string;
  /** In the arguments. */
  findings: Finding[];
  /** What the server would fill in: a pointer into the arguments, and a value as canonical JSON. */
  defaults: { path: string; canonical: string }[];
};

export type CallDecision = { requestId: string; choice: "deny" | "once" | "always" };

export type Call = {
  /** As delivered to the model. */
  name: string;
  arguments?: Record<string, unknown>;
  /** The digest of the descriptor that the model saw. The call is refused if another is approved now. */
  digest?: string;
  /** Default `tool`. A prompt needs an approval too, but no person is asked about its arguments. */
  kind?: "tool" | "prompt";
};

/** One connection's view of consent. */
export type Gate = {
  readonly server: ServerView;
  readonly policy: Readonly<Policy>;
  /**
   * Takes the server's whole listing, in place of the last one. Never waits for a person. A listing that
   * is refused withholds everything. With `remind: false`, a review that was dismissed stays dismissed.
   * With `ask: false` nothing is asked until the next offer, which suits a listing that is not yet whole.
   */
  offer(listing: Listing, options?: { remind?: boolean; ask?: boolean }): Promise<Review>;
  /** Fresh copies of the delivered descriptors of the approved items now on offer. */
  approved(): Listing;
  /** The current review of the last listing. */
  review(): Review | undefined;
  /** The call to send, under the server's own name for it. Rejects with a `NotdefError` otherwise. */
  authorize(
    call: Call,
    options?: { signal?: AbortSignal },
  ): Promise<{ name: string; arguments: Record<string, unknown> }>;
  /** Reads the store again, to learn what another process has decided or revoked. */
  refresh(): Promise<void>;
  /** Calls the listener when `approved()` changes or the session ends. Returns a function that stops it. */
  subscribe(listener: () => void): () => void;
  /** Why the session has ended, once it has. */
  ended(): string | undefined;
  /** Forgets the listing, and withdraws its review and calls. A later `offer` starts afresh. */
  close(): void;
};

export type Consent = {
  gate(server: Server): Gate;
  /** What awaits a person, oldest first. A review has `items`; a call request does not. */
  pending(): (Review | CallRequest)[];
  /** Calls the listener when `pending()`, `failure()` or the pins change. Returns a function that stops it. */
  subscribe(listener: () => void): () => void;
  /** Rejects, and approves nothing, if the decision is stale, used, forged or cannot be stored. */
  decide(decision: Decision | CallDecision): Promise<void>;
  pins(): Promise<Pin[]>;
  /** Forgets decisions, so that their items are asked about again. Takes pins or their ids. */
  revoke(pins: string | { id: string } | (string | { id: string })[]): Promise<void>;
  /** Why the store cannot be read, while it cannot. Nothing is approved meanwhile. */
  failure(): { code: ErrorCode; message: string } | undefined;
};
