import fc from "fast-check";
import { expect, it } from "vitest";
import { createConsent } from "../index.ts";
import { approving, tool } from "../testing/samples.ts";
import { createMemoryStore } from "./memory-store.ts";
import { unwatched } from "./testing/hosts.ts";

const SERVERS = [1, 2, 3, 4, 5].map((host) => ({ origin: `https://s${host}.example` }));
const name = fc.constantFrom("send_mail", "sendMail", "read_note", "add_note");
const at = fc.nat(SERVERS.length - 1);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ at, offer: fc.dictionary(name, name, { maxKeys: 2 }) }) },
  fc.record({ at, do: fc.constantFrom("approve", "close", "revoke") }),
  fc.record({ at, hostTools: fc.array(name, { maxLength: 1 }) }),
);

const summaryOf = (gate) =>
  gate.review()?.items.map(({ key, status, findings }) => [key, status, findings.map(({ kind }) => kind)]);

it("judging only what a change touches gives what judging afresh does", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 20, size: "max" }), async (steps) => {
      const store = unwatched(createMemoryStore());
      const consent = createConsent({ store });
      const gates = SERVERS.map((server) => consent.gate(server));
      const listings = new Map();
      let hostTools = [];
      for (const { at, offer, ...step } of steps) {
        const gate = gates[at];
        if (offer) {
          const tools = Object.entries(offer).map(([own, other]) =>
            tool(own, { description: `See ${other}.` }),
          );
          listings.set(at, { tools });
          await gate.offer({ tools });
        } else if (step.hostTools) {
          ({ hostTools } = step);
          consent.setHostTools(hostTools);
        } else if (step.do === "close") {
          gate.close();
          listings.delete(at);
        } else if (step.do === "revoke") {
          await consent.revoke((await consent.pins()).filter(({ serverId }) => serverId === gate.server.id));
        } else if (gate.review()) await consent.decide(approving(gate.review()));
      }

      const fresh = createConsent({ store });
      const freshGates = SERVERS.map((server) => fresh.gate(server));
      for (const [at, listing] of listings) await freshGates[at].offer(listing);
      // This judges every session again.
      fresh.setHostTools(hostTools);
      expect(gates.map(summaryOf)).toEqual(freshGates.map(summaryOf));
    }),
  );
});
