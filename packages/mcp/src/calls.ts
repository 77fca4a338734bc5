import { canonicalize, type Gate, NotdefError } from "@notdef/core";
import { digestOf, quoted } from "@notdef/core/internal";
import type { Catalog } from "./listing/catalog.ts";
import type { Approved, Delivery } from "./listing/delivery.ts";
import type { List } from "./listing/lists.ts";
import { type Fields, metaOf } from "./wire/message.ts";

/** Where a host puts the digest of the descriptor that the model saw. It goes no further than the guard. */
const DIGEST_KEY = "notdef/digest";
const MAX_UNFINISHED = 100;

const LIST_OF = { tool: "tools", prompt: "prompts" } as const;

/** A call that may be sent. */
export type Permit = {
  kind: keyof typeof LIST_OF;
  item: Approved;
  /** The server's own name for the item. */
  name: string;
  arguments: Record<string, unknown>;
};

const roundKey = (digest: string, input: unknown, requestState: unknown): string =>
  digestOf(canonicalize([digest, input ?? {}, requestState ?? null]));

/** Decides, with the gate, which calls reach the server and as what. */
export function createCalls(gate: Gate, catalog: Catalog, delivery: Delivery) {
  /** Allowed calls that the server sent back for more input. Each covers its next round, once. */
  const unfinished = new Map<string, Permit>();

  function stillApproved(list: List, name: string, digest: string | undefined): Approved {
    const item = delivery.find(list, name);
    if (item && item.digest === digest) return item;
    const message = `${quoted(name)} has changed or lost its approval. List again before calling it.`;
    throw new NotdefError("not-approved", message);
  }

  function resume(params: Fields, digest: string | undefined): Permit | undefined {
    const isNextRound = "inputResponses" in params || "requestState" in params;
    if (!isNextRound || !digest) return undefined;
    const key = roundKey(digest, params.arguments, params.requestState);
    const permit = unfinished.get(key);
    unfinished.delete(key);
    return permit;
  }

  return {
    async permit(kind: Permit["kind"], params: Fields, signal?: AbortSignal): Promise<Permit> {
      const list = LIST_OF[kind];
      const { name } = params;
      if (typeof name !== "string") throw new NotdefError("not-approved", `The call names no ${kind}.`);
      const seen = (metaOf(params)[DIGEST_KEY] as string | undefined) ?? delivery.seenDigest(list, name);

      if (!catalog.isFresh(list)) await catalog.read(list);
      const digest = seen ?? delivery.find(list, name)?.digest;

      const resumed = resume(params, digest);
      if (resumed) await gate.refresh();
      const asked = { kind, name, arguments: params.arguments as Fields, digest };
      const call = resumed ?? (await gate.authorize(asked, { signal }));

      // The server may have changed meanwhile: a store takes time, and a person takes minutes.
      const isCurrent = gate.policy.calls === "allow" ? catalog.isRead : catalog.isFresh;
      if (!isCurrent(list)) await catalog.read(list);
      const item = stillApproved(list, name, digest ?? delivery.find(list, name)?.digest);
      return { kind, item, name: call.name, arguments: call.arguments };
    },

    /** Spares a person a second dialog when the client comes back with the input that the server asked for. */
    expectNextRound(permit: Permit, requestState: unknown): void {
      if (unfinished.size >= MAX_UNFINISHED) unfinished.delete(unfinished.keys().next().value as string);
      unfinished.set(roundKey(permit.item.digest, permit.arguments, requestState), permit);
    },

    /** Reads the list again, and throws unless the item is still what the permit was for. */
    async confirm({ kind, item }: Permit): Promise<void> {
      catalog.expire(LIST_OF[kind]);
      await catalog.read(LIST_OF[kind]);
      stillApproved(LIST_OF[kind], item.name, item.digest);
    },
  };
}

/** The params to send: the permit's name and arguments, and the rest as the client gave it. */
export function paramsFor(permit: Permit, params: Fields): Fields {
  const sent: Fields = { ...params, name: permit.name, arguments: permit.arguments };
  if (DIGEST_KEY in metaOf(params)) {
    const { [DIGEST_KEY]: _, ...meta } = metaOf(params);
    sent._meta = meta;
  }
  return sent;
}
