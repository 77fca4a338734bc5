import fc from "fast-check";
import { expect, test } from "vitest";
import { asTags } from "../testing/samples.ts";
import { checkCallDecision } from "./answer.ts";
import { covers, createGrant, needsPerson } from "./grant.ts";
import { requestFor, server } from "./testing/requests.ts";

const NOW = Date.UTC(2030, 0, 1);

function granting(shown, grant) {
  const request = requestFor(shown, { conversation: "chat" });
  const { terms } = checkCallDecision(request, { requestId: request.id, choice: "limited", grant }, NOW);
  const made = createGrant({ ...request, serverId: server.id, origin: server.origin }, terms, NOW);
  const stored = JSON.parse(JSON.stringify(made));
  return (given, { now = NOW, ...rest } = {}) => covers(stored, { ...requestFor(given), ...rest }, now);
}

test("a grant ends on time, and holds for its conversation and its digest alone", () => {
  const allows = granting({}, { conversation: true, minutes: 1 });
  expect(allows({}, { conversation: "chat", now: NOW + 59_999 })).toBe(true);
  expect(allows({}, { conversation: "chat", now: NOW + 60_000 })).toBe(false);
  expect(allows({}, { conversation: "other" })).toBe(false);
  expect(allows({})).toBe(false);
  expect(allows({}, { conversation: "chat", digest: "sha256:changed" })).toBe(false);
});

test("a free argument may change or go, and a new one asks again", () => {
  const allows = granting({ path: "/work/a", text: "a" }, { limits: [{ path: "/path", under: "/work" }] });
  expect(allows({ path: "/work/b/c", text: ["b"] })).toBe(true);
  expect(allows({ path: "/work/b" })).toBe(true);
  for (const given of [
    { path: "/work/b", force: true },
    { path: "/etc/a" },
    { text: "a" },
    { path: ["/work/a"] },
  ])
    expect(allows(given)).toBe(false);
});

test("a limit on an array covers every entry", () => {
  const allows = granting({ paths: ["/work/a"] }, { limits: [{ path: "/paths", under: "/work" }] });
  expect(allows({ paths: ["/work/b", "/work/c"] })).toBe(true);
  for (const paths of [["/work/b", "/etc/a"], ["/work/b", 7], [["/work/b"]], [], "/work/b"])
    expect(allows({ paths })).toBe(false);
});

test("a limit deep in a value lets nothing new in beside it", () => {
  const allows = granting(
    { files: [{ path: "/work/a", text: "a" }] },
    { limits: [{ path: "/files/0/path", under: "/work" }] },
  );
  expect(allows({ files: [{ path: "/work/b", text: "b" }] })).toBe(true);
  expect(allows({ files: [{ path: "/work/b" }, { path: "/etc/a" }] })).toBe(false);
  expect(allows({ files: [{ path: "/work/b", linkTo: "/etc/a" }] })).toBe(false);
});

test("a held integer is held to its last digit", () => {
  const allows = granting({ id: 9007199254740995n }, { limits: [{ path: "/id" }] });
  expect(allows({ id: 9007199254740995n })).toBe(true);
  for (const id of [9007199254740996, 9007199254740997n, "9007199254740995"])
    expect(allows({ id })).toBe(false);
});

test("hidden text and another tool's address always need a person", () => {
  const source = { path: "/to", from: "description", origin: server.origin, name: "save" };
  const from = (change) => needsPerson(requestFor({ to: "a" }, { sources: [{ ...source, ...change }] }));
  expect([from({}), from({ from: "result", name: "read" })]).toEqual([false, false]);
  expect([from({ name: "other" }), from({ origin: "https://other.example" })]).toEqual([true, true]);
  expect(needsPerson(requestFor({ deep: [{ text: `a${asTags("b")}` }] }))).toBe(true);
  expect(needsPerson(requestFor({ "a\u200Bb": 1 }))).toBe(true);
  expect(needsPerson(requestFor({ code: "if (a) {\r\n\treturn '\u{1F44D}\u{1F3FD}';\r\n}" }))).toBe(false);
});

const name = fc.constantFrom("a", "b", "a/b", "~0", "", "0", "constructor");
const pointer = (key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
const values = fc.dictionary(name, fc.constantFrom(1, "1", null, true, "/work/a", [1], { a: 1 }), {
  maxKeys: 3,
});

test("a call is covered exactly when it keeps each held value and adds no argument", () => {
  fc.assert(
    fc.property(values, values, fc.array(name), (shown, change, names) => {
      const held = names.filter((key) => Object.hasOwn(shown, key));
      const allows = granting(shown, { minutes: 5, limits: held.map((key) => ({ path: pointer(key) })) });
      const later = { ...shown, ...change };
      const isWithin =
        held.every((key) => JSON.stringify(later[key]) === JSON.stringify(shown[key])) &&
        Object.keys(later).every((key) => Object.hasOwn(shown, key));
      expect([allows(shown), allows(later)]).toEqual([true, isWithin]);
    }),
  );
});

test("whatever a browser sends is refused by name, or sends and covers what was shown", () => {
  const request = requestFor({ a: "/work/a", b: [1] }, { conversation: "chat" });
  const orJunk = (...good) =>
    fc.oneof({ arbitrary: fc.constantFrom(...good), weight: 5 }, { arbitrary: fc.jsonValue(), weight: 1 });
  const limit = fc.record({ path: orJunk("/a", "/b", "/b/0"), under: orJunk("/work", "/etc", undefined) });
  const grant = fc.record(
    { conversation: orJunk(true), minutes: orJunk(5), limits: fc.array(limit, { maxLength: 2 }) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.oneof(grant, fc.jsonValue()), (sent) => {
      const outcome = (): string => {
        const decision = { requestId: request.id, choice: "limited", grant: sent };
        try {
          const { canonical, terms } = checkCallDecision(request, decision, NOW);
          return canonical === request.canonical && covers({ ...terms, digest: request.digest }, request, NOW)
            ? "as shown"
            : "wrong";
        } catch (error) {
          return error.code;
        }
      };
      expect(["as shown", "invalid-decision"]).toContain(outcome());
    }),
  );
});
