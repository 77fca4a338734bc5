import { covers, createGrant, isExpired } from "../calls/grant.ts";
import type { CallRequest } from "../calls/types.ts";
import { approvedForms } from "../pins/forms.ts";
import { sealPin } from "../pins/seal.ts";
import type { Grant, GrantTerms, Pin } from "../pins/types.ts";
import { hideInPaths } from "../server/secret-path.ts";

/** A pin is read before each call, and nothing says when a conversation has ended. */
const MAX_GRANTS = 100;

const ALWAYS: GrantTerms = { always: true, limits: [], free: [] };

/** Format 1 kept the secrets in a path. They are not written again. */
const masked = (pin: Pin): Pin => ({ ...pin, origin: hideInPaths(pin.origin) });

/** An "always" for the pin's own bytes is a flag in the pin, as in format 1, so that every store keeps it. */
const flagAsGrant = (pin: Pin): Grant => createGrant(masked(pin), ALWAYS, Date.parse(pin.decidedAt));

const isOwnForm = (pin: Pin, digest: string): boolean => pin.verdict === "approved" && pin.digest === digest;

/** Expired ones too. */
export function grantsIn(pin: Pin): Grant[] {
  return [...(pin.alwaysAllow ? [flagAsGrant(pin)] : []), ...(pin.grants ?? [])];
}

export function isGranted(
  pin: Pin,
  call: Pick<CallRequest, "digest" | "canonical" | "conversation">,
): boolean {
  if (pin.alwaysAllow && isOwnForm(pin, call.digest)) return true;
  const now = Date.now();
  return (pin.grants ?? []).some((grant) =>
    grant.always ? grant.digest === call.digest : covers(grant, call, now),
  );
}

/** A grant for one of a pin's approved forms. Without terms it is an "always". */
export function grantFor(pin: Pin, digest: string, terms?: GrantTerms): Grant {
  if (!terms && isOwnForm(pin, digest)) return flagAsGrant(pin);
  return createGrant({ ...masked(pin), digest }, terms ?? ALWAYS, Date.now());
}

export function withGrant(pin: Pin, grant: Grant): Pin {
  if (grant.always && isOwnForm(pin, grant.digest)) return sealPin({ ...masked(pin), alwaysAllow: true });
  const grants = (pin.grants ?? []).filter((old) => old.id !== grant.id && !isExpired(old, Date.now()));
  // The oldest conversation makes room, or else the oldest grant. Its calls are then asked about again.
  const evicted =
    grants.length < MAX_GRANTS ? undefined : (grants.find((old) => old.conversation) ?? grants[0]);
  return sealPin({ ...masked(pin), grants: [...grants.filter((old) => old !== evicted), grant] });
}

/** A denial is of other bytes, so the forms that stay approved keep their grants. */
export function withGrantsOf(replaced: Pin | undefined, pin: Pin): Pin {
  if (!replaced || pin.verdict !== "denied") return pin;
  const digests = approvedForms(pin).map(({ digest }) => digest);
  return sealPin({ ...pin, grants: grantsIn(replaced).filter(({ digest }) => digests.includes(digest)) });
}

export function withoutGrants(pin: Pin, revoked: Grant[]): Pin {
  const stays = (grant: Grant): boolean => !revoked.some(({ id }) => id === grant.id);
  const alwaysAllow = (pin.alwaysAllow && stays(flagAsGrant(pin))) || undefined;
  return sealPin({ ...masked(pin), alwaysAllow, grants: pin.grants?.filter(stays) });
}
