export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Median milliseconds for each task. The tasks take turns, so that a busy moment slows them all alike.
 */
export async function race(tasks, { rounds = 21, warmUp = 5 } = {}) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      // Otherwise a collection falls on the same task in every round, which then pays for the others' garbage.
      // What outlives two of them is moved out of the way.
      for (const _ of [1, 2]) globalThis.gc({ type: "minor" });
      const start = performance.now();
      const measured = await task();
      const elapsed = performance.now() - start;
      if (round >= 0) times[name].push(measured?.ms ?? elapsed);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

/** The bytes that a task's result keeps alive. */
export function retainedBytes(task) {
  const held = [];
  const used = () => {
    globalThis.gc();
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const before = used();
  // Several at once, so that a small result is not lost in the noise.
  for (let copy = 0; copy < 5; copy++) held.push(task());
  return (used() - before) / held.length;
}

const format = (value, unit) => `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`;

/** A row on which ours should cost at most `limit` times the other. */
export function atMost(work, beside, ours, theirs, limit, unit = "ms") {
  const ratio = ours / theirs;
  return {
    work,
    beside,
    ours: format(ours, unit),
    theirs: format(theirs, unit),
    ratio: `${ratio.toFixed(2)}x`,
    goal: `${limit}x or less`,
    met: ratio <= limit,
  };
}

/** A row that is reported, and has no goal. */
export const reported = (work, beside, ours, theirs, unit) => ({
  ...atMost(work, beside, ours, theirs, Infinity, unit),
  goal: "",
  met: "",
});

/** A row on which ours should be at least `factor` times as fast. */
export function asFast(work, beside, ours, theirs, factor) {
  const ratio = theirs / ours;
  const row = atMost(work, beside, ours, theirs, 1 / factor);
  return { ...row, ratio: `${ratio.toFixed(1)}x as fast`, goal: `${factor}x as fast` };
}
