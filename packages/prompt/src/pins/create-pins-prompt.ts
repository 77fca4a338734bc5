import type { Grant, Pin } from "@notdef/core";
import { createLive, type Prompt, type PromptOptions, unmet } from "../live.ts";
import { groupPins, type PinEntry, type ServerPins } from "./entries.ts";

export type PinsState = {
  servers: ServerPins[];
  /** What was last revoked, until it is undone. */
  revoked?: PinEntry[];
};

/** The rules of a list of stored decisions. It gives ids to pass to `consent.revoke` and `consent.restore`. */
export type PinsPrompt = Prompt<PinsState> & {
  /** Takes what is stored now. Without `grants`, as from an older bridge, the pins' own are listed. */
  update(pins: readonly Pin[], grants?: readonly Grant[]): void;
  /** Revokes an entry, or with a server's id all its decisions, through `revoke`. Throws during the 500 ms. */
  revoke(id: string, revoke: (ids: string[]) => unknown): Promise<void>;
  /** Undoes the last revocation through `restore`, which must refuse if anyone has decided since. */
  undo(restore: (ids: string[]) => unknown): Promise<void>;
};

const idsOf = (entries: PinEntry[]): string[] => entries.map(({ id }) => id);

export function createPinsPrompt(options: PromptOptions = {}): PinsPrompt {
  let servers: ServerPins[] = [];
  let revoked: PinEntry[] | undefined;
  const live = createLive((): PinsState => ({ servers, revoked }), options);
  const entries = (): PinEntry[] => servers.flatMap((server) => server.entries);

  /** The rows move up as one goes, so the second half of a double click would land on the next. */
  const move = (next: PinEntry[] | undefined): void => {
    revoked = next;
    live.changed();
    live.prompt.unsettle();
  };

  return {
    ...live.prompt,

    update(pins, grants = pins.flatMap((pin) => pin.grants ?? [])) {
      const before = idsOf(entries());
      servers = groupPins(
        pins,
        grants.filter(({ expiresAt }) => !expiresAt || Date.parse(expiresAt) > Date.now()),
      );
      live.changed();
      if (idsOf(entries()).join() !== before.join()) live.prompt.unsettle();
    },

    async revoke(id, revoke) {
      live.requireSettled();
      const chosen = entries().filter(
        (entry) => entry.id === id || (entry.pin.serverId === id && entry.id === entry.pin.id),
      );
      if (chosen.length === 0)
        throw unmet("That decision is not in the list. Take an id from state().servers.");
      move(undefined);
      await revoke(idsOf(chosen));
      move(chosen);
    },

    async undo(restore) {
      live.requireSettled();
      if (!revoked) throw unmet("There is no revocation to undo.");
      const ids = idsOf(revoked);
      move(undefined);
      await restore(ids);
    },
  };
}
