import { expect, test } from "vitest";
import { createCallBatch } from "./create-call-batch.ts";
import { asking, hidden, mail } from "./testing/calls.ts";

async function batchOf(...subjects) {
  const requests = await Promise.all(
    subjects.map(async (subject) => (await asking({ ...mail, subject })).request),
  );
  const clock = { time: 0 };
  const batch = createCallBatch(requests, { now: () => clock.time });
  const answered = (choice) => {
    clock.time += 500;
    return batch.decisions(choice).map(({ requestId }) => requests.findIndex(({ id }) => id === requestId));
  };
  const seeAll = () => {
    for (const call of batch.state().calls) call.seen();
  };
  return { requests, batch, clock, answered, seeAll };
}

test("calls are allowed together once each has been in view, and denied together at any time", async () => {
  const { batch, answered, seeAll } = await batchOf("a", "b");
  batch.state().calls[0].seen();
  expect(() => answered("once")).toThrow(/each has been in view/);
  expect(answered("deny")).toEqual([0, 1]);
  seeAll();
  expect(answered("once")).toEqual([0, 1]);
});

test("a call with a warning, or one that is being edited, takes its own answer", async () => {
  const { batch, answered, seeAll } = await batchOf("a", `b${hidden("x")}`, "c");
  seeAll();
  batch.state().calls[1].confirm();
  batch.state().calls[2].choose("edited");
  expect(answered("once")).toEqual([0]);
});

test("a call that arrives is unseen and makes every button inert, and the others keep what was typed", async () => {
  const { requests, batch, clock, answered } = await batchOf("a", "b");
  batch.update([requests[0]]);
  const [first] = batch.state().calls;
  first.choose("deny");
  first.explain("Not now.");
  clock.time += 500;
  batch.update(structuredClone([requests[0]]));
  expect(first.decision().reason).toBe("Not now.");

  batch.update(structuredClone(requests));
  expect(batch.state().calls[0]).toBe(first);
  for (const decide of [() => first.decision(), () => batch.decisions("deny")])
    expect(decide).toThrow(/500 ms/);
  expect(() => answered("once")).toThrow(/in view/);
});

test("no answer reaches a call that is not on show", async () => {
  const { batch, answered, seeAll } = await batchOf(..."abcdefghijkl");
  seeAll();
  expect([batch.state().hidden, answered("once").length, answered("deny").length]).toEqual([2, 10, 10]);
});
