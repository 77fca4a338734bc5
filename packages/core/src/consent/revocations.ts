import { NotdefError } from "../error.ts";
import { isRecord } from "../json/value.ts";
import { approvedForms } from "../pins/forms.ts";
import type { PinSet } from "../pins/pin-set.ts";
import { stampOf } from "../pins/seal.ts";
import type { Grant, Pin } from "../pins/types.ts";
import type { Audit } from "./audit.ts";
import { grantsIn, withoutGrants } from "./grants.ts";
import type { Ledger } from "./ledger.ts";

export type Revocations = {
  revoke(given: unknown): Promise<void>;
  /** Undoes this consent's latest revocation, from its own memory: no pin ever comes from a page. */
  restore(given: unknown): Promise<void>;
  /** Hears of new pins, since a later decision must not be undone. */
  follow(added: Pin[]): void;
};

const UNDO_MS = 5 * 60_000;

export function createRevocations(ledger: Ledger, audit: Audit): Revocations {
  /** `left` has the stamp with which each pin was left. */
  let latest:
    | { ids: Set<string>; before: Pin[]; left: Map<string, string | null>; until: number }
    | undefined;

  return {
    async revoke(given) {
      const ids = idsIn(given);
      await ledger.update((pins) => {
        const { whole, put, grants, forms } = effectOf(ids, pins);
        const before = [...whole, ...put.flatMap(({ id }) => pins.get(id) ?? [])];
        const left = new Map([
          ...whole.map(({ id }) => [id, null] as const),
          ...put.map((pin) => [pin.id, stampOf(pin)] as const),
        ]);
        return {
          put,
          revoke: whole.map(({ id }) => id),
          onWritten() {
            latest = before.length > 0 ? { ids, before, left, until: Date.now() + UNDO_MS } : undefined;
            if (latest) audit({ type: "revocation", pins: whole, grants, forms });
          },
        };
      });
    },

    async restore(given) {
      const ids = idsIn(given);
      await ledger.update((pins) => {
        const undone = latest;
        const isUndoable =
          undone?.ids.size === ids.size &&
          [...ids].every((id) => undone.ids.has(id)) &&
          Date.now() < undone.until &&
          [...undone.left].every(([id, stamp]) => stampOf(pins.get(id)) === stamp);
        if (!isUndoable)
          throw new NotdefError(
            "stale-decision",
            "That revocation can no longer be undone. Approve the item again.",
          );
        return {
          put: undone.before,
          onWritten() {
            latest = undefined;
            audit({ type: "restoration", pins: undone.before });
          },
        };
      });
    },

    follow(added) {
      if (added.some((pin) => latest?.left.has(pin.id) && latest.left.get(pin.id) !== stampOf(pin)))
        latest = undefined;
    },
  };
}

function idsIn(given: unknown): Set<string> {
  const ids = [given].flat().map((one) => (isRecord(one) ? one.id : one));
  if (ids.every((id) => typeof id === "string")) return new Set(ids);
  throw new NotdefError(
    "invalid-decision",
    "revoke takes pins from pins(), grants from grants(), or their ids.",
  );
}

/** An id names a pin, a grant, or an earlier form as `<pin id>/<received digest>`. One that names nothing is ignored. */
function effectOf(
  ids: Set<string>,
  pins: PinSet,
): { whole: Pin[]; put: Pin[]; grants: Grant[]; forms: string[] } {
  const whole = [...ids].flatMap((id) => pins.get(id) ?? []);
  const others = whole.length === ids.size ? [] : pins.all().filter(({ id }) => !ids.has(id));
  const put: Pin[] = [];
  const grants: Grant[] = [];
  const forms: string[] = [];

  for (const pin of others) {
    const earlier = pin.earlier?.filter((form) => {
      const id = `${pin.id}/${form.receivedDigest}`;
      if (ids.has(id)) forms.push(id);
      return !ids.has(id);
    });
    const digests = approvedForms({ ...pin, earlier }).map(({ digest }) => digest);
    const revoked = grantsIn(pin).filter(({ id, digest }) => ids.has(id) || !digests.includes(digest));
    if (revoked.length === 0 && earlier?.length === pin.earlier?.length) continue;
    put.push(withoutGrants({ ...pin, earlier }, revoked));
    grants.push(...revoked);
  }
  return { whole, put, grants, forms };
}
