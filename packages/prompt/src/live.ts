import { NotdefError } from "@notdef/core";

export type PromptOptions = {
  /** The time in milliseconds, from any fixed start. By default, `performance.now`. */
  now?: () => number;
};

/** What every kind of prompt offers to the view that draws it. */
export type Prompt<State> = {
  /** The same object until something changes. */
  state(): State;
  subscribe(listener: () => void): () => void;
  /** Says that what is under the pointer has changed, or has just come into sight. The 500 ms start again. */
  unsettle(): void;
  /** How many milliseconds remain until a decision may be stored. */
  inertFor(): number;
};

/** The part that a prompt keeps to itself, beside the part that it hands out. */
export type Live<State> = {
  prompt: Prompt<State>;
  /** Drops the cached state and tells the listeners. */
  changed(): void;
  /** Throws during the 500 ms. */
  requireSettled(): void;
};

/** A click or key press that comes sooner than this was meant for whatever was there before. */
const INERT_MS = 500;

export function createLive<State>(
  readState: () => State,
  { now = () => performance.now() }: PromptOptions = {},
): Live<State> {
  const listeners = new Set<() => void>();
  let cached: { state: State } | undefined;
  let shownAt = now();

  const notify = (): void => {
    for (const listener of [...listeners]) listener();
  };
  const inertFor = (): number => Math.max(0, shownAt + INERT_MS - now());

  return {
    prompt: {
      state() {
        cached ??= { state: readState() };
        return cached.state;
      },
      subscribe(listener) {
        const own = (): void => listener();
        listeners.add(own);
        return () => void listeners.delete(own);
      },
      unsettle() {
        shownAt = now();
        notify();
      },
      inertFor,
    },
    changed() {
      cached = undefined;
      notify();
    },
    requireSettled() {
      if (inertFor() !== 0) {
        throw unmet(
          `A prompt is inert for ${INERT_MS} ms after it appears or changes. Wait, and decide again.`,
        );
      }
    },
  };
}

/** The error for a rule of a yes that is not met. Name the rule and the way out, and no server's text. */
export function unmet(rule: string): NotdefError {
  return new NotdefError("invalid-decision", rule);
}
