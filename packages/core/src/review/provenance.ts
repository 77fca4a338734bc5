import { NotdefError } from "../error.ts";
import { bounded } from "../findings/inspect.ts";
import { eachString } from "../findings/strings.ts";
import type { Finding } from "../findings/types.ts";
import { parse } from "../json/value.ts";
import { clean } from "../text/clean.ts";
import { quoted } from "../text/escape.ts";
import { skeleton } from "../text/imitation.ts";
import { nameOf } from "./descriptor.ts";
import type { Candidate } from "./examine.ts";
import type { Pin, ServerView } from "./types.ts";

/** A tool that the model may also be given. Without an origin, it is the host's own. */
export type Neighbour = { name: string; origin?: string };

export function hostNeighbours(hostTools: string[] = []): Neighbour[] {
  if (!Array.isArray(hostTools) || hostTools.some((name) => typeof name !== "string")) {
    throw new NotdefError("invalid-policy", "hostTools must be a list of the names of the host's own tools.");
  }
  return hostTools.map((name) => ({ name }));
}

export function pinnedNeighbours(pins: Pin[], server: ServerView): Neighbour[] {
  return pins
    .filter(
      ({ kind, verdict, origin }) => kind === "tool" && verdict === "approved" && origin !== server.origin,
    )
    .map(({ origin, name, received, canonical }) => ({
      origin,
      name: received ? nameOf("tool", parse(canonical)) : name,
    }));
}

/** Returns a function that finds where an item takes, or speaks of, a name that is not its server's. */
export function provenanceFinder(
  candidates: Candidate[],
  neighbours: Neighbour[],
  server: ServerView,
): (candidate: Candidate) => Finding[] {
  if (neighbours.length === 0) return () => [];
  // The host's tools come first in the list, and so win here.
  const bySkeleton = new Map(
    neighbours.toReversed().map((neighbour) => [skeleton(neighbour.name) || neighbour.name, neighbour]),
  );
  const ownTools = candidates.filter(({ kind, blockedBy }) => kind === "tool" && !blockedBy);
  const ownNames = new Set(ownTools.flatMap(({ name, delivered }) => [name, delivered.name]));
  const mentionable = new Map(
    neighbours.filter(({ name }) => !ownNames.has(name)).map((neighbour) => [neighbour.name, neighbour]),
  );

  return (candidate) => {
    const forms = candidate.kind === "tool" ? [candidate.delivered, candidate.cleaned] : [];
    const namesakes = forms.flatMap(
      (form) => (form && bySkeleton.get(skeleton(form.name) || form.name)) || [],
    );
    const namesake = namesakes.find(({ origin }) => origin === undefined) ?? namesakes[0];
    const mentions = mentionable.size > 0 ? findMentions(candidate, mentionable) : [];
    return namesake ? [collision(namesake, server), ...mentions] : mentions;
  };
}

function collision({ name, origin }: Neighbour, server: ServerView): Finding {
  const finding = { path: "/name", kind: "name-collision", match: name } as const;
  if (origin === undefined) {
    const message = `The name can be taken for the host's own tool ${quoted(name)}. Give this server a prefix to use both.`;
    return { ...finding, severity: "danger", message };
  }
  const message = `Both ${quoted(server.origin)} and ${quoted(origin)} offer a tool named like ${quoted(name)}.`;
  return { ...finding, severity: "warning", origin, message };
}

const NAME_LIKE = /\w+(?:[./-]\w+){0,8}/g;
/** No sentence holds such a word by chance. */
const DISTINCTIVE = /[_./\d]|[a-z][A-Z]|-.+-/;

/** A name such as `search` or `sign-in` counts only where the text treats it as a tool's. */
function isUsedAsName(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 12), start);
  const after = text.slice(end, end + 12);
  if (/^(?:\(\)|["'`]? (?:tool|function)\b)/.test(after) || /\b(?:tool|function) ["'`]$/i.test(before))
    return true;
  const isCalled = /\b(?:call|invoke|use|using|calling) ["'`]?$/i.test(before);
  return isCalled && (/^["'`]/.test(after) || text.slice(start, end).includes("-"));
}

function findMentions({ pinned }: Candidate, mentionable: Map<string, Neighbour>): Finding[] {
  const findings: Finding[] = [];
  eachString(parse(pinned.canonical), "descriptor", (received, role, locate) => {
    // A parameter or an enum value may share a tool's name by chance.
    if (role !== "prose") return;
    const text = clean(received, "strip");
    const found = new Set<string>();
    for (const { 0: token, index } of text.matchAll(NAME_LIKE)) {
      // Hosts and prose qualify names: mail.send_mail, mcp__mail__send_mail.
      const match = mentionable.has(token) ? token : (token.split(/[./]|__/).at(-1) as string);
      const neighbour = mentionable.get(match);
      if (!neighbour || found.has(match)) continue;
      if (!DISTINCTIVE.test(match) && !isUsedAsName(text, index, index + token.length)) continue;
      found.add(match);
      const { origin } = neighbour;
      findings.push({
        ...locate(),
        kind: "mentions-tool",
        severity: "warning",
        match,
        ...(origin !== undefined && { origin }),
      });
    }
  });
  return bounded(findings);
}
