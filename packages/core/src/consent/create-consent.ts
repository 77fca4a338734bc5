import { NotdefError } from "../error.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { copy, isRecord } from "../json/value.ts";
import { checkOptionNames, checkPolicy } from "../policy/check.ts";
import type { Policy } from "../policy/types.ts";
import { hostNeighbours } from "../review/provenance.ts";
import type { Review } from "../review/types.ts";
import { describeServer } from "../server/describe.ts";
import { createCallQueue } from "./call-queue.ts";
import { createGate } from "./gate.ts";
import { createLedger } from "./ledger.ts";
import { createListeners } from "./listeners.ts";
import { createMemoryStore } from "./memory-store.ts";
import { createRegistry } from "./registry.ts";
import type { CallDecision, CallRequest, Consent, PinStore } from "./types.ts";

/** A host's consent, over all of its servers. Without a store, pins live in memory. */
export function createConsent(
  options: { store?: PinStore; policy?: Policy; hostTools?: string[] } = {},
): Consent {
  checkOptionNames("createConsent", options, ["store", "policy", "hostTools"]);
  const policy = checkPolicy(options.policy);
  const store = options.store ?? createMemoryStore();
  const listeners = createListeners();
  const ledger = createLedger(store, () => registry.evaluateAll());
  const calls = createCallQueue(ledger, publish);
  const registry = createRegistry(ledger, hostNeighbours(options.hostTools), () => {
    calls.dropUnapproved();
    publish();
  });

  let queue: (Review | CallRequest)[] = [];
  let snapshot: typeof queue | undefined;
  let published: { pins?: unknown; failure?: string } = {};

  function publish(): void {
    // A review that replaces another from its server keeps that place, so the open dialog stays in front.
    const placeKey = (entry: Review | CallRequest): string => ("items" in entry ? entry.server.id : entry.id);
    const places = new Map(queue.map((entry, index) => [placeKey(entry), index]));
    const placeOf = (entry: Review | CallRequest): number => places.get(placeKey(entry)) ?? queue.length;
    const next = [...registry.pending(), ...calls.requests()].sort((a, b) => placeOf(a) - placeOf(b));
    const state = { pins: ledger.pins(), failure: ledger.failure()?.message };
    const isSameQueue =
      next.length === queue.length && next.every(({ id }, index) => id === queue[index]?.id);
    if (isSameQueue && state.pins === published.pins && state.failure === published.failure) return;
    if (!isSameQueue) snapshot = undefined;
    queue = next;
    published = state;
    listeners.notify();
  }

  // A failure is kept by the ledger, and reported through `failure()`.
  store.subscribe?.(() => void ledger.refresh().catch(() => {}));

  return {
    gate: (server) => createGate(describeServer(server), { policy, ledger, registry, calls }),
    subscribe: listeners.subscribe,

    pending() {
      // A copy, so that nothing done to it counts; the same one until it changes, as React's stores require.
      snapshot ??= copy(queue);
      return snapshot;
    },

    async decide(decision) {
      if (!isRecord(decision)) throw new NotdefError("invalid-decision", "A decision must be an object.");
      if ("requestId" in decision) return calls.decide(decision as CallDecision);
      // It waits its turn at the store, and must be the same decision by then.
      return registry.decide(JSON.parse(canonicalize(decision)));
    },

    async pins() {
      await ledger.refresh();
      return copy(ledger.pins() ?? []);
    },

    async revoke(pins) {
      const remove = [pins].flat().map((pin) => (isRecord(pin) ? pin.id : pin));
      if (!remove.every((id) => typeof id === "string")) {
        throw new NotdefError("invalid-decision", "revoke takes pins from pins(), or their ids.");
      }
      await ledger.update(() => ({ remove }));
    },

    failure() {
      const failure = ledger.failure();
      return failure && { code: failure.code, message: failure.message };
    },
  };
}
