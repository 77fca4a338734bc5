export type Clock = ReturnType<typeof createClock>;

type Countdown = { left: number; since: number; expire(): void; timer?: ReturnType<typeof setTimeout> };

/** Measures a server's time, which stands still while the server waits for a person or for the host. */
export function createClock() {
  const countdowns = new Set<Countdown>();
  let pauses = 0;

  function run(countdown: Countdown): void {
    countdown.since = performance.now();
    countdown.timer = setTimeout(countdown.expire, countdown.left);
  }

  function hold(countdown: Countdown): void {
    clearTimeout(countdown.timer);
    countdown.left = Math.max(0, countdown.left - (performance.now() - countdown.since));
  }

  return {
    /** Like `setTimeout`. Returns the function that ends the countdown, which must be called in any case. */
    after(ms: number, expire: () => void): () => void {
      const countdown: Countdown = { left: ms, since: 0, expire };
      countdowns.add(countdown);
      if (pauses === 0) run(countdown);
      return () => {
        clearTimeout(countdown.timer);
        countdowns.delete(countdown);
      };
    },

    /** Returns the function that ends this pause. Call it once. */
    pause(): () => void {
      if (pauses++ === 0) countdowns.forEach(hold);
      return () => {
        if (--pauses === 0) countdowns.forEach(run);
      };
    },
  };
}
