import { applyDecision } from "@notdef/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { filler, HOSTILE, hiding, hinted, reviewOf, settled, taking, tool } from "../testing/reviews.ts";

const VERSIONS = [
  (name) => tool(name),
  (name) => tool(name, "Does another thing."),
  (name) => tool(name, HOSTILE),
  (name) => hiding(name),
  (name) => hinted(name, { readOnlyHint: true }),
  (name) => hinted(name, { destructiveHint: true }),
  (name) => taking(name, { path: { type: "string" } }, { required: ["path"] }),
  (name) => ({ name }),
  () => [],
];

const listing = fc
  .array(fc.constantFrom(...VERSIONS), { minLength: 1, maxLength: 6 })
  .map((versions) => versions.flatMap((version, index) => version(`tool_${index}`)));

const reviews = fc
  .tuple(listing, fc.option(listing, { nil: [], freq: 3 }), fc.boolean())
  .map(([tools, approved, isLong]) => reviewOf(isLong ? [...tools, ...filler] : tools, approved));

const gestures = fc.array(
  fc.record({
    verb: fc.constantFrom("seen", "confirm", "approve", "as-sent", "deny", "later"),
    at: fc.nat(),
    isGroup: fc.boolean(),
  }),
  { maxLength: 24, size: "max" },
);

const isOpen = ({ status }) => status === "new" || status === "changed";
const severitiesOf = ({ findings, changes }) => [...findings, ...changes].map(({ severity }) => severity);

it("puts each open item in exactly one group, and concealed text and reach before all else", () => {
  fc.assert(
    fc.property(reviews, (review) => {
      const { groups, choices } = settled(review).state();
      const open = review.items
        .filter(isOpen)
        .map(({ key }) => key)
        .sort();
      expect(groups.flatMap(({ keys }) => keys).sort()).toEqual(open);
      expect(Object.keys(choices).sort()).toEqual(open);
      const ranks = groups.map(({ kind, severity }) =>
        ["concealed", "reach", "danger", "warning", "note"].findIndex(
          (rank) => rank === kind || rank === severity,
        ),
      );
      expect(ranks).toEqual(ranks.toSorted());
    }),
  );
});

it("gives no decision that breaks a rule, whatever is done in whatever order", () => {
  fc.assert(
    fc.property(reviews, gestures, (review, done) => {
      const prompt = settled(review);
      const { groups } = prompt.state();
      const [seen, confirmed, chosen] = [new Set(), new Set(), new Map()];
      for (const { verb, at, isGroup } of groups.length > 0 ? done : []) {
        const group = groups[at % groups.length];
        const keys = isGroup ? group.keys : group.keys.slice(0, 1);
        const target = isGroup ? group.id : keys[0];
        const before = prompt.state().choices;
        if (verb === "seen" || verb === "confirm") prompt[verb](target);
        else prompt.choose(target, verb);
        for (const key of keys) {
          if (verb === "seen") seen.add(key);
          else if (verb === "confirm") confirmed.add(key);
          else chosen.set(key, verb);
          if (prompt.state().choices[key] !== before[key]) confirmed.delete(key);
        }
      }
      const { unseen, unconfirmed } = prompt.state();
      if (unseen.length + unconfirmed.length > 0) return void expect(prompt.decision).toThrow();

      const decision = prompt.decision();
      expect(() => applyDecision(review, decision)).not.toThrow();
      const itemOf = (key) => review.items.find((item) => item.key === key);
      for (const { key, digest } of decision.approve) {
        const item = itemOf(key);
        const isAlarming = severitiesOf(item).some((severity) => severity !== "note");
        if (isAlarming || item.status === "changed")
          expect(["approve", "as-sent"]).toContain(chosen.get(key));
        if (isAlarming) expect(seen).toContain(key);
        const isCleaned = digest === item.cleaned?.digest;
        expect(isCleaned).toBe(Boolean(item.cleaned) && chosen.get(key) === "approve");
        if (!isCleaned && severitiesOf(item).includes("danger")) expect(confirmed).toContain(key);
      }
      for (const { key } of decision.deny)
        if (itemOf(key).status === "changed") expect(chosen.get(key)).toBe("deny");
    }),
  );
});
