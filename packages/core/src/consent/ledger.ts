import { NotdefError } from "../error.ts";
import { checkPins } from "../pins/check.ts";
import { stampOf } from "../pins/seal.ts";
import type { Pin } from "../review/types.ts";
import { printable, quoted } from "../text/escape.ts";
import type { PinStore } from "./types.ts";

/** The checked pins as last read. While the store is unread or failing there are none, so nothing is approved. */
export type Ledger = {
  /** The same array until the pins change. */
  pins(): Pin[] | undefined;
  failure(): NotdefError | undefined;
  refresh(): Promise<void>;
  /** Reads, lets `plan` work out a change from what is current, writes that, and reads it back. */
  update(plan: () => { put?: Pin[]; remove?: string[]; onWritten?: () => void }): Promise<void>;
};

export function createLedger(store: PinStore, onChange: () => void): Ledger {
  let pins: Pin[] | undefined;
  let failure: NotdefError | undefined;
  let lastRead: readonly Pin[] | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** One at a time: a slow read that ended after a write would bring back what the write removed. */
  const inTurn = (task: () => Promise<void>): Promise<void> => {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  };

  const read = async (): Promise<void> => {
    try {
      const stored = await store.read();
      if (pins && stored === lastRead && Object.isFrozen(stored)) return;
      const checked = checkPins(stored);
      refuseDuplicates(checked);
      lastRead = stored;
      if (
        pins?.length === checked.length &&
        checked.every((pin, index) => stampOf(pin) === stampOf(pins?.[index]))
      )
        return;
      pins = checked;
      failure = undefined;
    } catch (error) {
      const previous = failure;
      pins = undefined;
      failure = storeError(error, "read");
      if (failure.message !== previous?.message) onChange();
      throw failure;
    }
    onChange();
  };

  return {
    pins: () => pins,
    failure: () => failure,
    refresh: () => inTurn(read),
    update: (plan) =>
      inTurn(async () => {
        await read();
        const { put = [], remove = [], onWritten } = plan();
        if (put.length + remove.length === 0) return onWritten?.();
        try {
          await store.write({ put, remove });
        } catch (error) {
          throw storeError(error, "written");
        }
        onWritten?.();
        await read();
      }),
  };
}

function refuseDuplicates(pins: Pin[]): void {
  const seen = new Set<string>();
  for (const { id, name } of pins) {
    if (seen.has(id))
      throw new NotdefError(
        "store-corrupt",
        `The store holds two pins for ${quoted(name)}. Remove one of them.`,
      );
    seen.add(id);
  }
}

function storeError(cause: unknown, verb: "read" | "written"): NotdefError {
  if (cause instanceof NotdefError) return cause;
  const reason = printable(cause instanceof Error ? cause.message : String(cause));
  return new NotdefError(
    "store-unavailable",
    `The pin store could not be ${verb}: ${reason}. Fix that and try again.`,
    { cause },
  );
}
