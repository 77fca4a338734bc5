import { expect, it } from "vitest";
import { describeServer } from "./describe.ts";

const idOf = (origin, rest) => describeServer({ origin, ...rest }).id;

it.each([
  "HTTPS://Notes.Example:443/mcp?a=1&b=2",
  " https://notes.example/x/../mcp/?b=2&a=1#top ",
  "https://notes.example/%6Dcp?a=%31&b=2",
])("%s is one more spelling of the same origin", (spelling) => {
  expect(idOf(spelling)).toBe(idOf("https://notes.example/mcp?a=1&b=2"));
});

it("tells apart every part of an identity", () => {
  const origin = "https://notes.example/mcp";
  const ids = [
    ...[
      origin,
      `${origin}2`,
      `${origin}?key=1`,
      `${origin}?key=2`,
      "http://notes.example/mcp",
      "https://notes.example/MCP",
    ].map((one) => idOf(one)),
    ...[
      "https://u:1@notes.example/mcp",
      "https://u:2@notes.example/mcp",
      "run --token 1",
      "run --token 2",
    ].map((one) => idOf(one)),
    ...[{ account: "1" }, { account: "2" }, { account: "" }, { version: "1" }].map((rest) =>
      idOf(origin, rest),
    ),
  ];
  expect(new Set(ids).size).toBe(ids.length);
  expect(idOf(origin, { label: "Notes", prefix: "n_" })).toBe(idOf(origin));
});

it.each([
  [
    "https://user:SECRET@notes.example/mcp?key=SECRET&SECRET#SECRET",
    "https://notes.example/mcp?\u2026&key=\u2026",
  ],
  [
    "npx remote https://u:SECRET@notes.example/mcp?key=SECRET --quiet",
    "npx remote https://notes.example/mcp?key=\u2026 --quiet",
  ],
  [
    "notes --api-key SECRET --token=SECRET --dir /notes",
    "notes --api-key \u2026 --token=\u2026 --dir /notes",
  ],
  ["env NOTES_TOKEN=SECRET notes", "env NOTES_TOKEN=\u2026 notes"],
  ['remote --header "Authorization: Bearer SECRET"', 'remote --header "Authorization: \u2026"'],
  ['remote --header "Authorization: token SECRET"', 'remote --header "Authorization: \u2026"'],
  ['notes --config {"apiKey":"SECRET"}', "notes --config \u2026"],
  [
    'notes --token \t SECRET --db.password=SECRET --auth-header "Bearer SECRET"',
    "notes --token \t \u2026 --db.password=\u2026 --auth-header \u2026",
  ],
  ['db "Server=h;Password=SECRET" postgres://u:SECRET/SECRET@h/db', "db Server=\u2026 postgres://h/db"],
  [
    "remote https://auth.example:8443/@team/mcp org/keys",
    "remote https://auth.example:8443/@team/mcp org/keys",
  ],
])("shows no secret of %s", (origin, shown) => {
  const server = describeServer({ origin, account: "SECRET" });
  expect(server.origin).toBe(shown);
  expect(JSON.stringify(server)).not.toContain("SECRET");
});

it.each(["https://a.example?x=@b.example", "https://a.example:8443#@b.example", "https://[::1]/@b.example"])(
  "shows the host that %s reaches",
  (origin) => expect(new URL(describeServer({ origin }).origin).host).toBe(new URL(origin).host),
);

it.each([{ origin: "" }, { origin: " \u200B" }, {}, null, { origin: "a", account: 1 }])(
  "refuses %j",
  (server) => {
    expect(() => describeServer(server)).toThrow(expect.objectContaining({ code: "invalid-server" }));
  },
);

it.each([
  "7Hq2sampleK9vXw4Tn8RzB3mLc6",
  "0f8fad5b-d9cb-469f-a165-70867728950e",
  "sk-4f9a0c7e21b3d8f6",
  "Zk3_x9Qw-Lm2R_t7Yb-P0a",
  "c2FtcGxlOnBsYWNlaG9sZGVy%3D%3D",
  "qwhzmxnbvplkjtrdsfgycaoeuiqwhzmx",
])("masks %s in a path, where it still counts for the identity", (secret) => {
  for (const before of ["", "npx remote "]) {
    const at = (segment) => `${before}https://hub.example/u/${segment}/mcp`;
    expect(describeServer({ origin: at(secret) }).origin).toBe(at("\u2026"));
    expect(idOf(at(secret))).not.toBe(idOf(at(`${secret}1`)));
  }
});

it.each([
  "@modelcontextprotocol/server-sequential-thinking",
  "v1/2025-06-18/mcp-server-v2-2024-11-05",
  "GitHubCopilotServer/OAuth2ProtectedResource",
  "context7documentation/s3/k8s",
  "%E7%AC%94%E8%AE%B0%E6%9C%8D%E5%8A%A1",
])("shows the words of the path %s", (path) => {
  expect(describeServer({ origin: `https://hub.example/${path}` }).origin).toBe(
    `https://hub.example/${path}`,
  );
});

it.each(["acount", "accout", "acccount", "acconut", "accound", "Account", "ccount", "accoun"])(
  "refuses %s unless account is there too",
  (key) => {
    expect(() => idOf("a", { [key]: "one" })).toThrow(/Spell it "account"/);
    expect(idOf("a", { [key]: "one", account: "two" })).toBe(idOf("a", { account: "two" }));
  },
);

it.each(["accounts", "accountId", "accountLabel", "amount", "count", "transport"])("allows %s", (key) => {
  expect(idOf("a", { [key]: "one" })).toBe(idOf("a"));
});

it("takes no notice of a host's own members", () => {
  const own = { settings: { autoStart: true }, env: { A: "b" }, config: {}, name: "notes" };
  expect(idOf("https://notes.example/mcp", own)).toBe(idOf("https://notes.example/mcp"));
});

it("keeps the id of a host with an accent, once the engine has optimised its code", () => {
  const ids = new Set(Array.from({ length: 20_000 }, () => idOf("https://b\u00FCcher.example/mcp")));
  expect([...ids]).toEqual([idOf("https://xn--bcher-kva.example/mcp")]);
});
