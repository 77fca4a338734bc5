import { NotdefError } from "../error.ts";
import { copy, member } from "../json/value.ts";
import { type PinDelta, PinSet } from "../pins/pin-set.ts";
import { stampOf } from "../pins/seal.ts";
import type { PinStore } from "../pins/store.ts";
import type { Pin } from "../pins/types.ts";
import { cancelled, storeError, unlessAborted } from "./errors.ts";
import { inSlices } from "./slices.ts";

/** The checked pins as last read. While the store is unread or failing there are none, so nothing is approved. */
export type Ledger = {
  pins(): PinSet | undefined;
  failure(): NotdefError | undefined;
  refresh(signal?: AbortSignal): Promise<void>;
  /**
   * Reads, lets `plan` work out a change from what is current, writes that, and reads it back.
   * If another writer has touched one of those pins meanwhile, it starts again, so `plan` must have no effects.
   * `onRefused` runs if it fails with nothing written.
   */
  update(plan: (pins: PinSet) => Plan, onRefused?: () => Promise<void>): Promise<void>;
};

export type Plan = {
  put?: Pin[];
  remove?: string[];
  /** Removed whatever has become of them: a revocation wins every race. */
  revoke?: string[];
  /** Runs before the new pins are read back. */
  onWritten?(): void;
};

/** Each conflict means that another writer has succeeded, so only a faulty store gets this far. */
const MAX_ATTEMPTS = 100;

/** `onChange` hears `isTotal` when the pins as a whole have come or gone. */
export function createLedger(store: PinStore, onChange: (delta: PinDelta, isTotal: boolean) => void): Ledger {
  let pins: PinSet | undefined;
  let failure: NotdefError | undefined;
  let [started, applied] = [0, 0];
  const writes = createQueue();
  const checks = createQueue();

  /** Reads overlap, so that a stalled one holds up no other. One that has been overtaken is dropped. */
  async function read(signal?: AbortSignal): Promise<void> {
    const turn = ++started;
    try {
      const reading = await (signal ? store.read({ signal }) : store.read());
      if (pins?.isCurrent(reading) && checks.isIdle()) applied = Math.max(applied, turn);
      else await checks.run(() => inSlices(takeIn(reading, turn)));
    } catch (error) {
      if (signal?.aborted) throw cancelled(signal);
      const refusal = storeError(error, "read");
      await checks.run(async () => fail(refusal, turn));
      throw refusal;
    }
    if (failure) throw failure;
  }

  function* takeIn(reading: unknown, turn: number): Generator<void, void> {
    if (turn < applied) return;
    const next = pins ?? new PinSet();
    const delta = yield* next.takeIn(reading);
    const isTotal = pins === undefined;
    [pins, failure, applied] = [next, undefined, turn];
    if (isTotal || delta.added.length + delta.removed.length > 0) onChange(delta, isTotal);
  }

  function fail(refusal: NotdefError, turn: number): void {
    if (turn < applied) return;
    const [removed, isNews] = [pins?.all() ?? [], refusal.message !== failure?.message];
    [pins, failure, applied] = [undefined, refusal, turn];
    if (isNews) onChange({ added: [], removed }, true);
  }

  /** Resolves with the plan that was carried out. */
  async function write(plan: (pins: PinSet) => Plan): Promise<Plan> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      await read();
      const current = pins;
      if (!current) throw failure;
      const planned = plan(current);
      if (isEmpty(planned)) return planned;
      const { put = [], remove = [], revoke = [] } = planned;
      const touched = [...put.map(({ id }) => id), ...remove];
      const expect = Object.fromEntries(touched.map((id) => [id, stampOf(current.get(id))]));
      try {
        await store.write({ put: copy(put), remove: [...remove, ...revoke], expect });
        return planned;
      } catch (error) {
        if (member(error, "code") !== "store-conflict") throw storeError(error, "written");
      }
    }
    throw new NotdefError(
      "store-conflict",
      "The pin store refused every write as a conflict, so nothing was stored. Check that it reads back what it keeps.",
    );
  }

  return {
    pins: () => pins,
    failure: () => failure,
    // A revocation that was asked for earlier must count, even if nobody awaited it.
    refresh: (signal) =>
      unlessAborted(writes.isIdle() ? read(signal) : writes.whenIdle().then(() => read(signal)), signal),
    update: (plan, onRefused) =>
      writes.run(async () => {
        const done = await write(plan).catch(async (error) => {
          await onRefused?.().catch(() => {});
          throw error;
        });
        done.onWritten?.();
        if (!isEmpty(done)) await read();
      }),
  };
}

const isEmpty = ({ put = [], remove = [], revoke = [] }: Plan): boolean =>
  put.length + remove.length + revoke.length === 0;

type Queue = { run(task: () => Promise<void>): Promise<void>; isIdle(): boolean; whenIdle(): Promise<void> };

function createQueue(): Queue {
  let last = Promise.resolve();
  let length = 0;
  return {
    run(task) {
      length++;
      const result = last.then(task).finally(() => length--);
      last = result.catch(() => {});
      return result;
    },
    isIdle: () => length === 0,
    whenIdle: () => last,
  };
}
