import fc from "fast-check";
import { expect, test } from "vitest";
import { createTurns } from "./turns.ts";

const prompt = (id, type = "elicitation") => ({ id, type, server: { id: id[0] } });
const idsOf = (prompts) => prompts.map(({ id }) => id).join(" ");

test("a server's flood does not bury another's prompt", () => {
  const inTurns = createTurns();
  const flood = ["a1", "a2", "a3"].map((id) => prompt(id));
  inTurns(flood);
  expect(idsOf(inTurns([prompt("b1", "call"), ...flood, prompt("c1")]))).toBe("a1 b1 c1 a2 a3");
});

test("reviews and calls stay oldest first, and a review that is replaced keeps its place", () => {
  const inTurns = createTurns();
  const calls = ["a1", "a2", "b1"].map((id) => prompt(id, "call"));
  inTurns([prompt("c1", "review")]);
  expect(idsOf(inTurns([prompt("c1", "review"), ...calls]))).toBe("c1 a1 a2 b1");
  expect(idsOf(inTurns([prompt("d1", "review"), prompt("c2", "review"), ...calls]))).toBe("c2 a1 a2 b1 d1");
});

test("nothing moves in front of the prompt on show, and a server's first waits for one of each other's at most", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "a", "a", "b", "c", "answer"), { maxLength: 60 }), (steps) => {
      const inTurns = createTurns();
      let waiting = [];
      let shown = [];
      for (const [index, step] of steps.entries()) {
        if (step === "answer") {
          waiting = waiting.filter((entry) => entry !== shown[0]);
          const next = inTurns(waiting);
          expect(next).toEqual(shown.slice(1));
          shown = next;
          continue;
        }
        const isFirst = waiting.every(({ server }) => server.id !== step);
        const added = prompt(`${step}${index}`);
        waiting.push(added);
        const next = inTurns(waiting);
        expect(next[0]).toBe(shown[0] ?? added);
        const ahead = next.slice(0, next.indexOf(added)).map(({ server }) => server.id);
        if (isFirst) expect(new Set(ahead).size).toBe(ahead.length);
        shown = next;
      }
    }),
  );
});
