import type { CallAnswer } from "../calls/answer.ts";
import type { CallRequest } from "../calls/types.ts";
import type { PromptStore, SharedPrompt } from "../pins/store.ts";
import type { Review } from "../review/types.ts";
import { escapeNonAscii } from "../text/escape.ts";
import { storeError } from "./errors.ts";

export type ReviewSlip = {
  review: Review;
  /** Digests of what the server listed, and of the pins that it was set against. */
  listing: string;
  pins: string;
  /** The keys of the items that were decided. */
  answer?: string[];
};

export type CallSlip = {
  request: CallRequest;
  /** The approval under which the call was shown. A yes ends with it. */
  approval: { pinId: string; decidedAt: string };
  /** Whether a grant may answer in place of a person. */
  isGrantable: boolean;
  /** A yes that comes with a grant counts only once that grant is stored. */
  answer?: CallAnswer & { grantId?: string };
};

export type Filed<Slip> = Slip & { id: string; madeAt: number; expiresAt: number };
type Entry = Filed<ReviewSlip> | Filed<CallSlip>;

/** The prompts in a store, as last read. Each change is written through and then read back. */
export type Desk = {
  /** Those that have not expired, oldest first. */
  reviews(): Filed<ReviewSlip>[];
  calls(): Filed<CallSlip>[];
  call(id: string): Filed<CallSlip> | undefined;
  refresh(): Promise<void>;
  add(id: string, slip: ReviewSlip | CallSlip, lifeMs: number): Promise<void>;
  /** True for the one caller, in any process, whose answer it took. */
  answer<Slip extends Entry>(slip: Slip, answer: Slip["answer"]): Promise<boolean>;
  /** Takes back an answer whose effect could not be stored, so that it can be given again. */
  reopen(slip: Entry): Promise<void>;
  /** True for the one caller, in any process, that removed it. */
  remove(id: string): Promise<boolean>;
  close(): void;
};

const MAX_TIMER_MS = 2 ** 31 - 1;

export function createDesk(store: PromptStore, onChange: () => void): Desk {
  let entries = new Map<string, { stored: SharedPrompt; entry: Entry }>();
  let [started, applied] = [0, 0];
  let lastMadeAt = 0;
  let expiry: ReturnType<typeof setTimeout> | undefined;

  async function refresh(): Promise<void> {
    const turn = ++started;
    const prompts = await attempt("read", () => store.read());
    if (turn < applied) return;
    applied = turn;
    const next = prompts.flatMap((stored) => {
      const known = entries.get(stored.id);
      return known && known.stored.answer === stored.answer ? known : open(stored);
    });
    if (next.length === entries.size && next.every((one) => entries.get(one.entry.id) === one)) return;
    next.sort((a, b) => a.entry.madeAt - b.entry.madeAt || (a.entry.id < b.entry.id ? -1 : 1));
    entries = new Map(next.map((one) => [one.entry.id, one]));
    announce();
  }

  function announce(): void {
    clearTimeout(expiry);
    const wait = live().reduce((least, { expiresAt }) => Math.min(least, expiresAt - Date.now()), Infinity);
    expiry = wait < MAX_TIMER_MS ? setTimeout(announce, wait) : undefined;
    // In Node, a prompt that nobody waits for must not keep the process alive.
    (expiry as { unref?(): void } | undefined)?.unref?.();
    onChange();
  }

  const isLive = ({ expiresAt }: Entry): boolean => Date.now() < expiresAt;
  const live = (): Entry[] => Array.from(entries.values(), ({ entry }) => entry).filter(isLive);

  async function write<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = await attempt("written", change);
    // The change has been made, so a failure to read it back must not pass for a refusal.
    await refresh().catch(() => {});
    return result;
  }

  return {
    reviews: () => live().filter((entry) => "review" in entry),
    calls: () => live().filter((entry) => "request" in entry),
    call(id) {
      const entry = entries.get(id)?.entry;
      return entry && "request" in entry && isLive(entry) ? entry : undefined;
    },
    refresh,
    async add(id, slip, lifeMs) {
      // Prompts that are made within one millisecond keep their order.
      lastMadeAt = Math.max(Date.now(), lastMadeAt + 0.001);
      const text = textOf({ ...slip, madeAt: lastMadeAt });
      await attempt("written", () => store.add({ id, text, expiresAt: Math.ceil(Date.now() + lifeMs) }));
      await refresh();
    },
    answer: ({ id }, answer) => write(() => store.answer(id, textOf(answer))),
    reopen: ({ id, expiresAt, answer: _, ...slip }) =>
      write(async () => {
        if (await store.remove(id)) await store.add({ id, text: textOf(slip), expiresAt });
      }),
    remove: (id) => write(() => store.remove(id)),
    close() {
      applied = Infinity;
      entries = new Map();
      clearTimeout(expiry);
    },
  };
}

const textOf = (value: unknown): string => escapeNonAscii(JSON.stringify(value));

/** A prompt that cannot be read cannot be answered either, and the others still can. */
function open(stored: SharedPrompt): { stored: SharedPrompt; entry: Entry }[] {
  try {
    const { id, text, expiresAt, answer } = stored;
    const entry = { ...JSON.parse(text), id, expiresAt, answer: answer && JSON.parse(answer) };
    return (entry.review ?? entry.request).id === id ? [{ stored: { ...stored }, entry }] : [];
  } catch {
    return [];
  }
}

async function attempt<Result>(verb: "read" | "written", work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw storeError(error, verb);
  }
}
