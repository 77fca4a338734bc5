import type { Item, Segment, Severity } from "@notdef/core";
import { isAlarm, isConcealed, member } from "@notdef/core/internal";
import { itemSeverity, worstSeverity } from "../findings/severity.ts";
import { groupBy } from "../group-by.ts";
import { ELLIPSIS, sentencesOf, shortened } from "../text/sentences.ts";
import type { MessageTable } from "../wording/en.ts";
import { areTools } from "./titles.ts";
import type { Group, Outline } from "./types.ts";

export const itemsOf = (groups: Group[]): Item[] => groups.flatMap(({ items }) => items);

const hidesText = ({ findings }: Item): boolean => findings.some(isConcealed);

/** Whether anything is hidden and what changed, in a line. It reports what was found, and never says "safe". */
export function summaryOf(outline: Outline, t: MessageTable): { text: string; severity?: Severity }[] {
  const [open, blocked] = [itemsOf(outline.groups), itemsOf(outline.blocked)];
  const changed = open.filter(({ status }) => status === "changed");
  const alarm = (message: "review.hiding" | "review.needLook", about: Item[]) => ({
    count: about.length,
    text: t[message](about.length, areTools(about)),
    severity: worstSeverity(about.map((item) => ({ severity: itemSeverity(item) }))),
  });
  const tally = (message: (count: number) => string, count: number) => ({ count, text: message(count) });
  const facts = [
    alarm("review.hiding", [...open, ...blocked].filter(hidesText)),
    alarm(
      "review.needLook",
      open.filter((item) => itemSeverity(item) !== "note" && !hidesText(item)),
    ),
    tally(t["review.changed"], changed.length),
    tally(t["review.added"], outline.isUpdate ? open.length - changed.length : 0),
    tally(t["review.removed"], outline.removed.length),
    tally(t["review.blocked"], blocked.length),
  ].filter(({ count }) => count > 0);
  if (facts.length > 0) return facts;
  if (open.length === 0) return [{ text: t["review.nothing"] }];
  return [{ text: t[outline.isShort ? "review.calm" : "review.calmOverview"] }];
}

const QUOTE_CHARS = 160;

/** The start of each quote of the groups, in their order. If there is no room for all, each group's first. */
export function quotesOf(groups: Group[], most: number): { group: Group; quote?: Segment[] }[] {
  const cut = (quote: Segment[]): Segment[] =>
    quote.slice(0, 5).map(({ text, decoded, ...segment }) => ({
      ...segment,
      text: segment.kind === "text" ? shortened(text, QUOTE_CHARS) : text,
      decoded: decoded && shortened(decoded, QUOTE_CHARS),
    }));
  const quoted = groups.slice(0, most).map((group) => {
    const quotes = group.evidence.flatMap(({ sightings }) =>
      sightings.flatMap(({ quote }) => (quote ? [cut(quote)] : [])),
    );
    return quotes.length > 0 ? quotes.map((quote) => ({ group, quote })) : [{ group }];
  });
  return quoted.flat().length <= most ? quoted.flat() : quoted.flatMap((own) => own.slice(0, 1));
}

/** Words that are no cause for alarm, and that a careful person would still read. Each comes once. */
export type Aside = { title: string; passages: { text: string; items: Item[] }[] };

export function asidesOf({ groups }: Outline, t: MessageTable): Aside[] {
  const found = itemsOf(groups).flatMap((item) =>
    item.findings.flatMap(({ kind, reach, match, severity }) =>
      kind === "reach" && match && !isAlarm({ severity })
        ? [{ item, text: match, isSteering: reach === "steering" }]
        : [],
    ),
  );
  const passages = [...groupBy(found, ({ text }) => text)].map(([text, same]) => ({
    text,
    items: [...new Set(same.map(({ item }) => item))],
    topic: same.every(({ isSteering }) => isSteering)
      ? ("aside.steering" as const)
      : ("aside.other" as const),
  }));
  return [...groupBy(passages, ({ topic }) => topic)].map(([topic, alike]) => ({
    title: t[topic](alike.length),
    passages: alike,
  }));
}

/** The start of what an item says of itself, in whole sentences as far as they fit. */
export function leadOf({ canonical, cleaned }: Item, sentences: number, chars: number): string {
  const descriptor = JSON.parse(cleaned?.canonical ?? canonical);
  const text = typeof descriptor === "string" ? descriptor : member(descriptor, "description");
  if (typeof text !== "string") return "";
  const whole = text.trim();
  const lead = sentencesOf(whole.slice(0, 2 * chars)).slice(0, sentences);
  const line = lead
    .map((sentence) => sentence.replace(/\n{1,3}$/, " "))
    .join("")
    .trim();
  // One sentence is taken for a summary. Several could be taken for the whole.
  const hasMore = sentences > 1 && lead.join("").length < whole.length;
  return shortened(hasMore ? `${line} ${ELLIPSIS}` : line, chars);
}

/** The items that hold the text anywhere in their definition. Those that have it in their name come first. */
export function matching(items: Item[], filter: string): Item[] {
  const wanted = filter.trim().toLowerCase();
  const escaped = JSON.stringify(wanted).slice(1, -1);
  const isNamed = ({ name }: Item): boolean => name.toLowerCase().includes(wanted);
  const holds = ({ canonical, cleaned }: Item): boolean =>
    [canonical, cleaned?.canonical].some((text) => text?.toLowerCase().includes(escaped));
  return [...items.filter(isNamed), ...items.filter((item) => !isNamed(item) && holds(item))];
}
