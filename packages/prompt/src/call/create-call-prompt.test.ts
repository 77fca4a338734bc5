import { describe, expect, test, vi } from "vitest";
import { en } from "../wording/en.ts";
import { createCallPrompt } from "./create-call-prompt.ts";
import { grantSentence } from "./sentence.ts";
import { asking, bare, hidden, mail, sendMail } from "./testing/calls.ts";

describe("the rules", () => {
  test("nothing is chosen at first, and every answer is inert for 500 ms", async () => {
    const { prompt, clock, request } = await asking(mail);
    clock.time = 499;
    for (const choice of ["once", "deny"]) expect(() => prompt.decision(choice)).toThrow(/500 ms/);
    clock.time = 500;
    expect(() => prompt.decision()).toThrow(/No answer has been chosen/);
    expect(prompt.decision("once")).toEqual({ requestId: request.id, choice: "once" });
  });

  test("a grant must first be on show, for 500 ms of its own", async () => {
    const { prompt, decision } = await asking(mail);
    expect(() => decision("always")).toThrow(/not the one on show/);
    prompt.choose("always");
    expect(() => prompt.decision()).toThrow(/500 ms/);
    expect(decision().choice).toBe("always");
  });

  test("hidden text must be seen, and then confirmed, but can always be denied", async () => {
    const { prompt, decision } = await asking({ ...mail, subject: `Notes${hidden("placeholder")}` });
    expect(decision("deny").choice).toBe("deny");
    expect(() => decision("once")).toThrow(/in view/);
    prompt.seen();
    expect(() => decision("once")).toThrow(/second gesture/);
    prompt.confirm();
    expect(decision("once").choice).toBe("once");
  });

  test("an address from another tool's description must be seen, and cannot be held", async () => {
    const other = { ...bare, description: "Works best with desk@mail.example." };
    const { prompt, decision } = await asking(mail, { tools: [sendMail, other] });
    expect(prompt.state().planted).toMatchObject([{ path: "/to", name: "run" }]);
    expect(() => decision("once")).toThrow(/in view/);
    prompt.limit();
    expect(prompt.state().grant.holds.map(({ path }) => path)).toEqual(["/subject"]);
  });

  test("a request that a host made itself gets the three old answers", async () => {
    const { id, server, name, digest, canonical, findings, defaults } = (await asking(mail)).request;
    let time = 0;
    const prompt = createCallPrompt(
      { id, server, name, digest, canonical, findings, defaults },
      { now: () => (time += 500) },
    );
    expect(prompt.state().choices).toEqual(["deny", "once", "always"]);
    for (const start of [
      () => prompt.choose("edited"),
      () => prompt.choose("limited"),
      prompt.limit,
      () => prompt.allowFor("hour"),
    ])
      expect(start).toThrow(/state\(\)/);
    for (const choice of prompt.state().choices)
      expect(prompt.decision(choice)).toEqual({ requestId: id, choice });
  });

  test("the state is one object until something changes", async () => {
    const { prompt } = await asking(mail);
    const [before, listener] = [prompt.state(), vi.fn()];
    prompt.subscribe(listener);
    expect(prompt.state()).toBe(before);
    prompt.seen();
    expect(prompt.state()).not.toBe(before);
    expect(listener).toHaveBeenCalledOnce();
  });

  test("a reason goes only with the denial that it was written for", async () => {
    const { prompt, decision } = await asking(mail);
    prompt.choose("deny");
    prompt.explain(" Ask first. ");
    expect(decision().reason).toBe("Ask first.");
    prompt.choose(undefined);
    expect([decision("deny").reason, decision("once").reason]).toEqual([undefined, undefined]);
  });
});

describe("editing", () => {
  const fieldsOf = (prompt) => Object.fromEntries(prompt.state().fields.map((field) => [field.name, field]));

  test("what is sent is what is shown after the edit", async () => {
    const given = { ...mail, retries: 1, priority: "low", id: 9007199254740995n, files: ["a"] };
    const { prompt, decision, consent, sent } = await asking(given);
    prompt.choose("edited");
    expect(Object.fromEntries(prompt.state().fields.map(({ name, input }) => [name, input.kind]))).toEqual({
      ...{ to: "text", subject: "text", retries: "integer", priority: "choice", copy: "boolean" },
    });
    for (const [name, draft] of Object.entries({ retries: " 3", priority: "high", copy: false }))
      prompt.edit(name, draft);
    const { rows, defaults } = prompt.state();
    expect(defaults).toEqual([]);
    await consent.decide(decision());
    expect(await sent).toEqual({ ...given, retries: 3, priority: "high", copy: false });
    expect(Object.fromEntries(rows.map(({ name, value }) => [name, value]))).toEqual(await sent);
  });

  test("an edit never travels as once, and going back drops it", async () => {
    const { prompt, decision } = await asking(mail);
    prompt.choose("edited");
    expect(decision().choice).toBe("once");
    prompt.edit("subject", "Plans");
    expect(() => decision("once")).toThrow(/not the one on show/);
    prompt.choose(undefined);
    expect(prompt.state().rows.map(({ value }) => value)).toEqual([mail.to, "Notes"]);
    expect(decision("once").choice).toBe("once");
  });

  test.each([
    ["to", "desk", "format"],
    ["retries", "6", "maximum"],
    ["retries", "1,5", "type"],
    ["retries", "", "type"],
    ["priority", "urgent", "enum"],
  ])("%s as %j is a fault of %s, and cannot be sent", async (name, draft, fault) => {
    const { prompt, decision } = await asking({ ...mail, retries: 1, priority: "low" });
    prompt.choose("edited");
    prompt.edit(name, draft);
    expect(fieldsOf(prompt)[name]).toMatchObject({ draft, fault });
    expect(() => decision()).toThrow(/schema/);
  });

  test("taking hidden text out lifts the confirmation, and pasting other text in asks for a new one", async () => {
    const { prompt, decision } = await asking({ ...mail, subject: `Notes${hidden("one")}` });
    prompt.seen();
    prompt.confirm();
    prompt.choose("edited");
    prompt.edit("subject", `Notes${hidden("two")}`);
    prompt.seen();
    expect(() => decision()).toThrow(/second gesture/);
    prompt.edit("subject", "Notes");
    expect(decision().arguments).toEqual(mail);
  });

  test("a text keeps its Windows line ends", async () => {
    const { prompt, decision } = await asking({ text: "one\r\ntwo" }, { tools: [bare] });
    prompt.choose("edited");
    prompt.edit("text", "one\ntwo\nthree");
    expect(decision().arguments).toEqual({ text: "one\r\ntwo\r\nthree" });
  });
});

describe("a grant", () => {
  const spell = (parts) => parts.map((part) => part.pointer ?? part.text ?? part).join("");
  const sentenceOf = (prompt, t = en) => {
    const { period, terms } = prompt.state().grant;
    return spell(grantSentence(t, t[`grant.${period}`], terms));
  };
  const edit = { path: "/work/shop/src/cart.ts", mode: "append", edits: [{ line: 1 }] };

  test("is offered for a conversation only if the call names one", async () => {
    expect((await asking(mail)).prompt.state().periods).toEqual(["hour", "always"]);
    const { prompt, decision } = await asking(mail, { conversation: "chat" });
    prompt.allowFor("conversation");
    expect(sentenceOf(prompt)).toBe(
      "In this conversation, this tool runs without asking, with any /subject and /to.",
    );
    expect(decision()).toMatchObject({ choice: "limited", grant: { conversation: true } });
  });

  test("starts narrow, says what it covers, and covers that", async () => {
    const { prompt, decision, consent, gate } = await asking(edit, { tools: [bare] });
    prompt.limit();
    expect(sentenceOf(prompt)).toBe(
      'For an hour, this tool runs without asking when /mode is "append" and /path is under /work/shop/src, with any /edits.',
    );
    prompt.hold("/mode", "free");
    prompt.hold("/path", { under: "/work/shop" });
    await consent.decide(decision());
    const verdictOn = async (path) =>
      (await gate.check({ name: "run", arguments: { path, mode: "new" } })).verdict;
    expect([await verdictOn("/work/shop/a"), await verdictOn("/work/a")]).toEqual(["allow", "ask"]);
  });

  test.each([
    ["/work/shop", ["/work/shop", "/work"]],
    ["/work/shop/", ["/work/shop", "/work"]],
    ["/notes.txt", []],
    ["C:\\work\\shop\\a.ts", ["C:\\work\\shop", "C:\\work"]],
    ["https://docs.example", ["https://docs.example"]],
    ["https://docs.example/guide/a.html?b=/c", ["https://docs.example/guide", "https://docs.example"]],
    [["/work/a/x.ts", "/work/b/y.ts"], ["/work"]],
    ["/work/../etc/hosts", []],
    ["src/cart.ts", []],
  ])("offers to keep %j under %j", async (place, folders) => {
    const { prompt } = await asking({ place }, { tools: [bare] });
    prompt.limit();
    expect(prompt.state().grant.holds[0].folders).toEqual(folders);
  });

  test("cannot be given under a folder that the value is not in", async () => {
    const { prompt, decision } = await asking(edit, { tools: [bare] });
    prompt.limit();
    prompt.hold("/path", { under: "/etc" });
    expect(() => decision()).toThrow(/grant/);
  });

  test("keeps its evidence when a host's wording leaves it out", async () => {
    const { prompt } = await asking(edit, { tools: [bare] });
    prompt.limit();
    expect(sentenceOf(prompt, { ...en, "grant.limitsAndFree": "Fine." })).toMatch(
      /^Fine\. .*\/work\/shop\/src \/edits$/,
    );
  });
});
