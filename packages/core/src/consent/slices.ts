const SLICE_MS = 5;
/** A short listing is taken in at once, even on a busy machine, unless its items are huge. */
const HEAD_START = { steps: 64, ms: 100 };

/**
 * Runs work that was written in steps, and lets other tasks run between slices of it. The first slice
 * runs before this returns. A step may yield a promise to wait for.
 */
export async function inSlices<Result>(steps: Generator<unknown, Result>): Promise<Result> {
  let start = performance.now();
  for (let count = 0; ; count++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (step.value) await step.value;
    if (performance.now() - start < (count < HEAD_START.steps ? HEAD_START.ms : SLICE_MS)) continue;
    await nextTask();
    start = performance.now();
  }
}

/** Not a timer, which a browser slows to one a second in a hidden tab, and which a host's tests may fake. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
