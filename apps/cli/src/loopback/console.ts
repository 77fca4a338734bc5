import {
  type Consent,
  canonicalize,
  type Gate,
  type Listing,
  NotdefError,
  type Review,
  type Server,
} from "@notdef/core";
import { digestOf } from "@notdef/core/internal";
import { LISTS } from "../listing.ts";
import { openBrowser } from "../terminal/open-browser.ts";
import { log } from "../terminal/output.ts";
import { loadPage } from "./page.ts";
import type { ConsoleMode, ConsoleState, Delivered, ServerState } from "./protocol.ts";
import { type Routes, serveLoopback } from "./server.ts";

export type ConsoleOptions = { port?: number; open: boolean };

type Setup = ConsoleOptions & {
  consent: Consent;
  mode: ConsoleMode;
  lockfile: string;
  /** Beside the console's own. */
  routes?: Routes;
  warnings?: string[];
  /** Adds findings to a review before it is shown. Keys and digests must stay as they are. */
  annotate?: (review: Review) => Review;
};

export type RunningConsole = {
  /** Opens a gate of the consent, and shows what passes it. */
  gate(server: Server): Gate;
  /** Tells the page that something other than the consent has changed. */
  announce(): void;
  /** Brings up the page, unless it is open already. */
  show(): void;
};

/** Hashed afresh from what a host would get, so the page shows the outcome and not the review's word for it. */
function deliveredBy(gate: Gate): Delivered[] {
  const listing = gate.approved();
  const entry = (kind: Delivered["kind"], name: string, descriptor: unknown): Delivered => {
    const canonical = canonicalize(descriptor);
    return { kind, name, canonical, digest: digestOf(canonical) };
  };
  const nameOf = (descriptor: unknown): string => {
    const { name, function: wrapped } = descriptor as { name?: string; function?: { name?: string } };
    return name ?? wrapped?.name ?? "";
  };
  return [
    ...(listing.instructions === undefined ? [] : [entry("instructions", "", listing.instructions)]),
    ...LISTS.flatMap(({ key, kind }) => (listing[key] ?? []).map((each) => entry(kind, nameOf(each), each))),
  ];
}

/** Serves the console over a consent. The consent stays here in Node, and checks whatever the page sends. */
export async function startConsole(setup: Setup): Promise<RunningConsole> {
  const { consent, mode, lockfile, warnings = [], annotate = (review) => review } = setup;
  // A server that has gone keeps its place, in case it comes back.
  const servers = new Map<string, { gate: Gate; listing: Listing } | undefined>();

  const stateOf = (gate: Gate): ServerState => {
    const review = gate.review();
    return {
      server: gate.server,
      review: review && annotate(review),
      delivered: deliveredBy(gate),
      ended: gate.ended(),
    };
  };

  const routes: Routes = {
    "GET api/pending": () =>
      consent.pending().map((prompt) => ("items" in prompt ? annotate(prompt) : prompt)),
    "GET api/failure": () => consent.failure(),
    "GET api/pins": () => consent.pins(),
    "GET api/state": (): ConsoleState => ({
      mode,
      lockfile,
      warnings,
      servers: [...servers.values()].flatMap((offer) => (offer ? stateOf(offer.gate) : [])),
    }),
    "POST api/decide": (decision) => consent.decide(decision as Parameters<Consent["decide"]>[0]),
    "POST api/revoke": ({ ids }) => {
      if (Array.isArray(ids) && ids.every((id) => typeof id === "string")) return consent.revoke(ids);
      throw new NotdefError("invalid-decision", "Name the pins to revoke by their ids.");
    },
    "POST api/reopen": async ({ serverId }) => {
      const offer = servers.get(serverId as string);
      if (!offer) throw new NotdefError("stale-decision", "That server has no listing to review.");
      await offer.gate.offer(offer.listing);
    },
    ...setup.routes,
  };

  const loopback = await serveLoopback(loadPage(), routes, setup.port);
  log(`Console: ${loopback.url}`);

  // A browser that never arrives is not started again for each prompt.
  let visitsWhenOpened: number | undefined;
  function show(): void {
    const { now, ever } = loopback.viewers();
    if (!setup.open || now > 0 || visitsWhenOpened === ever) return;
    visitsWhenOpened = ever;
    openBrowser(loopback.url);
  }

  let prompted = new Set<string>();
  consent.subscribe(() => {
    loopback.announce();
    const ids = consent.pending().map(({ id }) => id);
    if (ids.some((id) => !prompted.has(id))) {
      if (mode === "proxy" && loopback.viewers().now === 0) log(`A decision awaits you at ${loopback.url}`);
      show();
    }
    prompted = new Set(ids);
  });

  return {
    announce: loopback.announce,
    show,
    gate(server) {
      const gate = consent.gate(server);
      gate.subscribe(loopback.announce);
      return {
        ...gate,
        // Offering the same listing again is what reopens a dismissed review.
        offer(listing, options) {
          servers.set(gate.server.id, { gate, listing });
          return gate.offer(listing, options).finally(loopback.announce);
        },
        close() {
          if (servers.get(gate.server.id)?.gate === gate) servers.set(gate.server.id, undefined);
          gate.close();
          loopback.announce();
        },
      };
    },
  };
}
