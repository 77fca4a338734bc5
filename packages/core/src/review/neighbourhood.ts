import { NotdefError } from "../error.ts";
import { valueAt } from "../json/pointer.ts";
import { parse } from "../json/value.ts";
import { approvedForms } from "../pins/forms.ts";
import type { Pin } from "../pins/types.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import type { ServerView } from "../server/types.ts";
import { skeleton } from "../text/imitation.ts";
import { nameOf } from "./descriptor.ts";

/** A tool or a skill that the model may also be given. Without an origin, it is the host's own. */
export type Neighbour = {
  name: string;
  kind?: ItemKind;
  origin?: string;
  originId?: string;
  isStored?: true;
};

/** A server, with the origins of its other versions. Those count as neighbours only while they are connected. */
export type Asking = ServerView & { relatives?: ReadonlySet<string> };

export function hostNeighbours(hostTools: string[] = []): Neighbour[] {
  if (!Array.isArray(hostTools) || hostTools.some((name) => typeof name !== "string")) {
    throw new NotdefError("invalid-policy", "hostTools must be a list of the names of the host's own tools.");
  }
  return hostTools.map((name) => ({ name }));
}

/** The kinds whose names a model chooses among, whatever their server. */
export const isNeighbour = ({ kind }: Pick<Pin, "kind">): boolean => kind === "tool" || kind === "skill";

export function pinnedNeighbours(pins: Pin[]): Neighbour[] {
  return pins.flatMap((pin) => {
    const [form] = isNeighbour(pin) ? approvedForms(pin) : [];
    if (!form) return [];
    if (pin.kind === "skill") {
      const name = valueAt(parse(form.canonical), "/frontmatter/name") as string;
      return { name, kind: pin.kind, origin: pin.origin, originId: pin.originId, isStored: true };
    }
    const name = form.received ? nameOf("tool", parse(form.canonical)) : pin.name;
    return { name, origin: pin.origin, originId: pin.originId, isStored: true };
  });
}

/** Equal for names that can be taken for each other. */
export const lookOf = (name: string, kind?: ItemKind): string => apart(skeleton(name) || name, kind);

/** A skill may have the name of a tool. */
const apart = (key: string, kind?: ItemKind): string => (kind === "skill" ? `\0${key}` : key);

/** A pin in format 1 has no `originId`, and so is told apart only by what is shown. */
function isElsewhere({ origin, originId }: Neighbour, server: ServerView): boolean {
  return originId && server.originId ? originId !== server.originId : origin !== server.origin;
}

/** Who has a tool, in the order of their arrival. An origin's stored tools and its connected ones are apart. */
type Holders = Map<string, { neighbour: Neighbour; count: number }>;

/** A server with no relatives passes over at most three holders: itself, its pins, and its pins in format 1. */
const LEADING = 4;

/** The tools of every server, by name and by look. A lookup or a change costs the same however many there are. */
export class Neighbourhood {
  readonly #byLook = new Map<string, Holders>();
  readonly #byName = new Map<string, Holders>();
  /** How many tools each origin has here. */
  readonly #origins: Holders = new Map();
  #hostByLook = new Map<string, Neighbour>();
  #hostByName = new Map<string, Neighbour>();

  setHostTools(tools: Neighbour[]): void {
    this.#hostByLook = new Map(tools.toReversed().map((tool) => [lookOf(tool.name), tool]));
    this.#hostByName = new Map(tools.map((tool) => [tool.name, tool]));
  }

  /** Returns the names and looks for which some server may now find another neighbour. */
  update(added: Neighbour[], removed: Neighbour[] = []): Set<string> {
    const changed = new Set<string>();
    const count = (neighbour: Neighbour, step: 1 | -1): void => {
      const { name, kind, isStored, originId, origin } = neighbour;
      const holder = `${isStored} ${originId ?? origin}`;
      const file = (index: Map<string, Holders>, key: string): void => {
        const holders = index.get(key) ?? new Map();
        if (tally(holders, holder, neighbour, step)) changed.add(key);
        if (holders.size > 0) index.set(key, holders);
        else index.delete(key);
      };
      tally(this.#origins, holder, neighbour, step);
      file(this.#byLook, lookOf(name, kind));
      file(this.#byName, apart(name, kind));
    };
    // Additions come first, so that a tool which is in both lists keeps its place.
    for (const neighbour of added) count(neighbour, 1);
    for (const neighbour of removed) count(neighbour, -1);
    return changed;
  }

  isEmptyFor(server: Asking): boolean {
    return this.#hostByName.size === 0 && !firstElsewhere(this.#origins, server);
  }

  /** The host's tool or else another origin's, with this look. */
  namesake(look: string, server: Asking): Neighbour | undefined {
    return this.#hostByLook.get(look) ?? firstElsewhere(this.#byLook.get(look), server);
  }

  named(name: string, server: Asking): Neighbour | undefined {
    return this.#hostByName.get(name) ?? firstElsewhere(this.#byName.get(name), server);
  }
}

/** Counts a neighbour in or out, by its origin. Returns whether the leading holders have changed. */
function tally(holders: Holders, origin: string, neighbour: Neighbour, step: 1 | -1): boolean {
  const holder = holders.get(origin);
  if (!holder) return holders.set(origin, { neighbour, count: 1 }).size <= LEADING;
  holder.count += step;
  if (holder.count > 0) return false;
  const [first, second, third, fourth] = holders.values();
  holders.delete(origin);
  return [first, second, third, fourth].includes(holder);
}

function firstElsewhere(holders: Holders | undefined, server: Asking): Neighbour | undefined {
  for (const { neighbour } of holders?.values() ?? []) {
    const isReplaced =
      neighbour.isStored && server.relatives?.has(neighbour.originId ?? neighbour.origin ?? "");
    if (!isReplaced && isElsewhere(neighbour, server)) return neighbour;
  }
  return undefined;
}
