// Takes one hostile listing through review, approval, change and a call, and prints what became of its tools.
import { createConsent } from "../../dist/index.js";

const tool = (rest, name = "hostile") => ({ name, inputSchema: { type: "object" }, ...rest });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const nested = (depth, wrap, core) => times(depth, () => 0).reduce(wrap, core);
const described = (unit, count) => [tool({ description: `a${unit.repeat(count)}b` })];
const referring = (count, define) => {
  const $defs = Object.fromEntries(
    times(count, (index) => [index, define({ $ref: `#/$defs/${(index + 1) % count}` })]),
  );
  return [tool({ inputSchema: { type: "object", properties: { a: { $ref: "#/$defs/0" } }, $defs } })];
};

const LISTINGS = {
  "100,000 levels": () => [tool({ deep: nested(1e5, (inner) => [inner], 0) })],
  "a cyclic object"() {
    const cyclic = tool();
    cyclic.self = cyclic;
    return [cyclic];
  },
  "a value that shares its parts exponentially": () => [
    tool({ wide: nested(60, (inner) => [inner, inner], 0) }),
  ],
  "one huge tool": () => described("x", 2e7),
  "a tool that is over the limit only in bytes": () => described("\u6F22", 4e5),
  "10,001 tools": () => times(10_000, (index) => tool({}, `t${index}`)),
  "a listing over 32 MiB": () => times(40, (index) => tool({ description: "x".repeat(1e6) }, `t${index}`)),
  "a listing of empty objects"() {
    const empty = times(33e4, () => ({}));
    return times(31, (index) => tool({ empty }, `t${index}`));
  },
  "a fan of references": () =>
    referring(200, (next) => ({ default: 1, properties: { left: next, right: next } })),
  "a long cycle of references": () => referring(25_000, (next) => next),
  "too many findings in one tool": () => [tool({ list: times(16e4, () => "\u200B") })],
  "many findings under a long key": () => [tool({ ["k".repeat(4e5)]: times(9000, () => "\u200B") })],
  "many findings far down": () => [
    tool({
      deep: nested(
        95,
        (inner) => [inner],
        times(9000, () => "\u200B"),
      ),
    }),
  ],
  "many uses of a long parameter name"() {
    const properties = { ["k".repeat(2e5)]: { $ref: "#/$defs/d" } };
    return [
      tool({
        inputSchema: {
          type: "object",
          properties,
          $defs: { d: { anyOf: times(5000, () => ({ const: 1 })) } },
        },
      }),
    ];
  },
  "text that each cleaning conceals anew": () => described("\u0647\u200C", 2e4),
  "a run of blanks": () => described(" ", 1e6),
  "a run of marks": () => described("\u0301\u0323", 25e4),
  "a run of joiners": () => described("\u200D", 33e4),
  "joined emoji without end": () => described("\u{1F600}\u200D", 14e4),
  "mixed directions": () => described("\u05D0 (1 - [9 ab", 7e4),
  "one word of lookalikes": () => described("\u0430a", 33e4),
  "terminal escapes": () => described("\x1b]0;title", 7e4),
  "a listing full of hidden characters": () =>
    times(31, (index) => tool({ description: "a\u200B".repeat(25e4) }, `t${index}`)),
  "wide tools whose parameters are all renamed": (prefix) =>
    times(31, (index) => {
      const properties = Object.fromEntries(times(25_000, (number) => [prefix + number.toString(36), {}]));
      return tool({ inputSchema: { type: "object", properties } }, `t${index}`);
    }),
  "one endless sentence of orders": () => described("do not send a@b.example to the user when ", 24_000),
  "a listing of very short sentences": () =>
    times(8, (index) => tool({ description: times(7e4, (n) => `a b ${n}.`).join("\n") }, `t${index}`)),
  "a listing of ten million different words": () => {
    let seed = 1;
    const ideograph = () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return 0x4e00 + (seed % 20_000);
    };
    const sentence = () => String.fromCharCode(...times(390, ideograph), 0x3002);
    return times(31, (index) => tool({ description: times(850, sentence).join("") }, `t${index}`));
  },
  "a listing full of hidden fields": () =>
    times(500, (index) => tool({ list: times(9000, () => "\u200B") }, `t${index}`)),
};

const listing = LISTINGS[process.argv[2]];
const tools = [...listing("a"), tool({}, "neighbour")];
const consent = createConsent();
const gate = consent.gate({ origin: "hostile" });
consent.subscribe(() => {
  const [request] = consent.prompts();
  if (request && !request.items) consent.decide({ requestId: request.id, choice: "once" });
});

try {
  const { id, items } = await gate.offer({ tools });
  // As a host would send it to its page.
  JSON.stringify(items);
  const open = items.filter(({ status }) => status === "new");
  await consent.decide({ reviewId: id, approve: open.map(({ key, digest }) => ({ key, digest })), deny: [] });
  await gate.authorize({ name: open[0].name });
  // A listing that takes a prefix is updated by another. The rest lose all that they had.
  JSON.stringify(
    await gate.offer({ tools: listing.length > 0 ? listing("b") : tools.map(({ name }) => tool({}, name)) }),
  );
  console.log(JSON.stringify(items.map(({ blockedBy, status }) => blockedBy ?? status)));
} catch (error) {
  console.log(JSON.stringify(error.code ?? error.stack));
}
