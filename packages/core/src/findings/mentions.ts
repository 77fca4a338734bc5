import { parse } from "../json/value.ts";
import { clean } from "../text/clean.ts";
import { eachString } from "./strings.ts";

const NAME_LIKE = /\w+(?:[./-]\w+){0,8}/g;
/** No sentence holds such a word by chance. */
const DISTINCTIVE = /[_./\d]|[a-z][A-Z]|-.+-/;
/** English joins a word to a particle or a prefix: `sign-in`, `read-only`, `e-mail`. `send-mail` is a name. */
const ORDINARY_COMPOUND =
  /^(?:e|re|co|non|pre|sub|self|multi|auto|real|full|long|short|built|well)-|-(?:in|on|up|out|off|to|by|only|based|time)$/i;

/** A name such as `search` or `sign-in` counts only where the text treats it as a tool's. */
function isUsedAsName(name: string, before: string, after: string): boolean {
  if (DISTINCTIVE.test(name) || (name.includes("-") && !ORDINARY_COMPOUND.test(name))) return true;
  if (/^(?:\(\)|["'`]? (?:tool|function)\b)/.test(after) || /\b(?:tool|function) ["'`]$/i.test(before))
    return true;
  const isCalled = /\b(?:call|invoke|use|using|calling) ["'`]?$/i.test(before);
  const isQuoted = /^["'`]/.test(after);
  return name.includes("-")
    ? isCalled || isQuoted || /^ is (?:used|called|invoked)/.test(after)
    : isCalled && isQuoted;
}

/** A name, and a field whose prose uses it as a tool's. */
export type Mention = { name: string; path: string };

/** Every word in a descriptor's prose that would name a tool, if some tool bore that name. */
export function mentionsIn(canonical: string): Mention[] {
  const mentions: Mention[] = [];
  eachString(parse(canonical), "descriptor", (received, role, locate) => {
    // A parameter or an enum value may share a tool's name by chance.
    if (role !== "prose") return;
    const text = clean(received, "strip");
    const names = new Set<string>();
    for (const { 0: token, index } of text.matchAll(NAME_LIKE)) {
      const end = index + token.length;
      // Hosts and prose qualify names: mail.send_mail, mcp__mail__send_mail.
      for (const name of [token, token.split(/[./]|__/).at(-1) as string])
        if (isUsedAsName(name, text.slice(Math.max(0, index - 12), index), text.slice(end, end + 12)))
          names.add(name);
    }
    for (const name of names) mentions.push({ name, path: locate().path });
  });
  return mentions;
}
