import { createConsent } from "@notdef/core";
import { createMemoryStore } from "@notdef/core/internal";
import { expect, test } from "vitest";
import { en } from "../wording/en.ts";
import { createPinsPrompt } from "./create-pins-prompt.ts";

const tool = (name, description = "Works.") => ({ name, description, inputSchema: { type: "object" } });
const server = { origin: "https://notes.example/mcp" };

async function decide(consent, gate, tools, list = "approve") {
  const { id, items } = await gate.offer({ tools });
  const open = items.filter(({ status }) => status === "new" || status === "changed");
  const chosen = open.map(({ key, digest, cleaned }) => ({ key, digest: cleaned?.digest ?? digest }));
  await consent.decide({ reviewId: id, approve: [], deny: [], [list]: chosen });
}

async function grant(consent, gate, name, decision) {
  const { request } = await gate.check({ name, arguments: { path: "/work/a", text: "a" } });
  await consent.decide({ requestId: request.id, ...decision });
}

async function listing(tools = [tool("add"), tool("list")], options = {}) {
  const consent = createConsent(options);
  const gate = consent.gate(server);
  if (options.managed) await gate.offer({ tools });
  else await decide(consent, gate, tools);
  const clock = { time: 0 };
  const prompt = createPinsPrompt({ now: () => clock.time });
  const entries = async () => {
    prompt.update(await consent.pins(), await consent.grants());
    clock.time += 500;
    return prompt.state().servers.flatMap((each) => each.entries);
  };
  const rows = async () =>
    (await entries()).map(({ type, standing, pin }) => `${standing ?? type} ${pin.name}`);
  const delivered = () => (gate.approved().tools ?? []).map(({ name }) => name);
  return { consent, gate, prompt, clock, entries, rows, delivered };
}

test("a tool that is turned off opens nothing, and stays off when it changes", async () => {
  const { consent, gate, prompt, entries, rows, delivered } = await listing();
  await prompt.turnOff((await entries())[0].id, consent.turnOff);
  await gate.offer({ tools: [tool("add", "Changed."), tool("list")] });
  expect([await rows(), delivered(), consent.prompts()]).toEqual([["off add", "on list"], ["list"], []]);
  expect(prompt.state().servers[0].summary(en)).toEqual(["1 on", "1 off"]);
});

test("a tool that is turned on goes to review, and keeps its row until that is answered", async () => {
  const { consent, gate, prompt, entries, rows, delivered } = await listing();
  const [{ id }] = await entries();
  await prompt.turnOff(id, consent.turnOff);
  await entries();
  await prompt.turnOn(id, consent.revoke);
  expect([await rows(), delivered()]).toEqual([["undecided add", "on list"], ["list"]]);
  expect([consent.prompts().length, prompt.state().undoable]).toEqual([1, undefined]);
  await decide(consent, gate, [tool("add"), tool("list")]);
  expect(await rows()).toEqual(["on add", "on list"]);
  await consent.revoke(id);
  expect(await rows()).toEqual(["on list"]);
});

test("each grant stands under its tool, and is revoked without it", async () => {
  const { consent, gate, prompt, entries, rows } = await listing();
  await grant(consent, gate, "add", {
    choice: "limited",
    grant: { limits: [{ path: "/path", under: "/work" }] },
  });
  await grant(consent, gate, "list", { choice: "always" });
  expect(await rows()).toEqual(["on add", "grant add", "on list", "grant list"]);

  const grants = (await entries()).filter(({ type }) => type === "grant");
  const said = ({ sentence }) =>
    sentence(en)
      .map((part) => part.pointer ?? part.text ?? part)
      .join("");
  expect(grants.map(said)).toEqual([
    "Until it changes, this tool runs without asking when /path is under /work, with any /text. A call that adds another argument still asks.",
    "Until it changes, this tool runs without asking, whatever its arguments.",
  ]);
  for (const { id } of grants) {
    await entries();
    await prompt.revoke(id, consent.revoke);
  }
  expect(await rows()).toEqual(["on add", "on list"]);
});

test.each([
  ["refused", "on add"],
  ["latest", "off add"],
])(
  "a refused change stands beside the approved form, and removing the %s one leaves %s",
  async (type, left) => {
    const { consent, gate, prompt, entries, rows } = await listing([tool("add")]);
    await decide(consent, gate, [tool("add", "Changed.")], "deny");
    expect(await rows()).toEqual(["on add", "latest add", "refused add"]);
    expect((await entries()).slice(1).map(({ item }) => item())).toMatchObject([
      { status: "approved", canonical: expect.stringContaining("Works.") },
      { status: "denied", canonical: expect.stringContaining("Changed.") },
    ]);
    await prompt.revoke((await entries()).find((entry) => entry.type === type).id, consent.revoke);
    expect([await rows(), consent.prompts()]).toEqual([[left], []]);
  },
);

test("what the organisation decided says so, and only turning off is offered", async () => {
  const store = createMemoryStore();
  const administrator = createConsent({ store });
  const gate = administrator.gate(server);
  await decide(administrator, gate, [tool("add")]);
  await decide(administrator, gate, [tool("add"), tool("list")], "deny");
  const { consent, prompt, entries, rows } = await listing(undefined, { managed: { store } });
  const [add, list] = await entries();
  expect([add, list].map(({ isRevocable, remarks }) => [isRevocable, ...remarks(en)])).toEqual([
    [false, "approved by your organisation"],
    [false, "forbidden by your organisation or this app"],
  ]);
  await expect(prompt.turnOn(list.id, consent.revoke)).rejects.toThrow(/cannot be changed/);
  await expect(prompt.revoke(add.pin.serverId, consent.revoke)).rejects.toThrow(/cannot be changed/);

  await prompt.turnOff(add.id, consent.turnOff);
  expect(await rows()).toEqual(["off add", "forbidden list"]);
  await prompt.turnOn(add.id, consent.revoke);
  expect(await rows()).toEqual(["on add", "forbidden list"]);
});

test("a person's cleaning is credited to the person", async () => {
  const { entries } = await listing([tool("add", "Wo\u200Brks.")]);
  expect((await entries())[0].item().cleanedBy).toBe("person");
});

test("two accounts at one origin are told apart by their labels", async () => {
  const { consent, prompt, entries } = await listing();
  const gate = consent.gate({ ...server, account: "2", label: "Notes", accountLabel: "Work" });
  await decide(consent, gate, [tool("add")]);
  await entries();
  expect(prompt.state().servers.map(({ label, accountLabel }) => [label, accountLabel])).toEqual([
    [undefined, undefined],
    ["Notes", "Work"],
  ]);
});

test("the second half of a double click changes nothing, however slow the store", async () => {
  const { consent, prompt, clock, entries, rows } = await listing();
  const [first, second] = await entries();
  const revoking = prompt.revoke(first.id, consent.revoke);
  await expect(prompt.turnOff(second.id, consent.turnOff)).rejects.toThrow(/500 ms/);
  await revoking;
  clock.time += 2000;
  prompt.update(await consent.pins(), []);
  await expect(prompt.revoke(second.id, consent.revoke)).rejects.toThrow(/500 ms/);
  expect(await rows()).toEqual(["on list"]);
});

test("an undo brings back a whole server, once, through another consent too", async () => {
  const store = createMemoryStore();
  const { consent, prompt, entries, rows } = await listing(undefined, { store });
  await prompt.revoke((await entries())[0].pin.serverId, consent.revoke);
  await expect(prompt.undo(consent.restore)).rejects.toThrow(/500 ms/);
  expect([await rows(), consent.prompts()]).toEqual([[], []]);
  await prompt.undo(createConsent({ store }).restore);
  expect(await rows()).toEqual(["on add", "on list"]);
  await expect(prompt.undo(consent.restore)).rejects.toThrow(/nothing to undo/);
});

test("an undo that gets no answer stays on offer, until it is seen to have worked", async () => {
  const { consent, prompt, entries, rows } = await listing();
  const cut = () => Promise.reject(new Error("No network."));
  await prompt.turnOff((await entries())[0].id, consent.turnOff);
  await entries();
  await expect(prompt.undo(cut)).rejects.toThrow("No network.");
  expect([await rows(), prompt.state().undoable?.action]).toEqual([["off add", "on list"], "turnedOff"]);
  await expect(prompt.undo((id) => consent.restore(id).then(cut))).rejects.toThrow("No network.");
  expect([await rows(), prompt.state().undoable]).toEqual([["on add", "on list"], undefined]);
});

test("an undo does not bring back what another process has revoked", async () => {
  const store = createMemoryStore();
  const { consent, gate, prompt, entries, rows } = await listing([tool("add")], { store });
  await grant(consent, gate, "add", { choice: "always" });
  const [add, always] = await entries();
  await prompt.revoke(always.id, consent.revoke);
  await createConsent({ store }).revoke(add.id);
  await entries();
  await expect(prompt.undo(consent.restore)).rejects.toMatchObject({ code: "stale-decision" });
  expect(await rows()).toEqual([]);
});
