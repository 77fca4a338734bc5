import { expect, test, vi } from "vitest";
import { createLive } from "./live.ts";

test("the state is one object until something changes, and listeners hear of it until they leave", () => {
  const { prompt, changed } = createLive(() => ({}));
  const listener = vi.fn();
  const leave = prompt.subscribe(listener);
  const first = prompt.state();
  expect(prompt.state()).toBe(first);
  changed();
  expect(prompt.state()).not.toBe(first);
  leave();
  changed();
  expect(listener).toHaveBeenCalledTimes(1);
});

test("a prompt is inert for 500 ms after it appears, and again after it is unsettled", () => {
  let time = 1000;
  const { prompt, requireSettled } = createLive(() => ({}), { now: () => time });
  time += 499;
  expect(requireSettled).toThrow(/500 ms/);
  time += 1;
  expect(requireSettled).not.toThrow();
  prompt.unsettle();
  expect(prompt.inertFor()).toBe(500);
  expect(requireSettled).toThrow(/500 ms/);
});

test("a clock that gives no number keeps the prompt inert", () => {
  expect(createLive(() => ({}), { now: () => Number.NaN }).requireSettled).toThrow(/500 ms/);
});
