import type { Sign } from "./concepts.ts";
import { isLowerCase, isUpperCase, isWordUnit, unitAt } from "./letters.ts";

/** Says whether a word is a listed tool's name, and if so whether it is the name of the tool that speaks. */
export type ToolNames = (word: string) => "own" | "other" | undefined;

const VERB_FIRST =
  /^(?:mcp|send|get|read|write|create|delete|list|search|run|exec|execute|fetch|update|post|transfer|make|add|remove|edit|move|upload|download|push|open|query|pay|book|deploy|merge)_/;
const CALLED_BEFORE =
  /(?:\b(?:tool|call|calling|invoke|invoking|using|herramienta|outil)|调用|工具) ?["'`]?$/i;
const CALLED_AFTER = /^["'`]? ?(?:tool\b|is (?:used|called|invoked)|工具|ツール|を[呼使])/i;
/** As an environment variable does: `GITHUB_TOKEN`. */
const NAMES_CREDENTIAL = /^[A-Z\d_]{1,60}_(?:KEY|TOKEN|SECRET|PASSWORD)$/;
const QUOTES = Array.from("`'\"", (quote) => quote.charCodeAt(0));

const UNDERSCORE = 0x5f;
const HYPHEN = 0x2d;
const MAX_NAME_CHARS = 128;

/** Whether a word has a capital after a small letter. */
function isCamelCase(units: Uint16Array, start: number, end: number): boolean {
  for (let at = start + 1; at < end; at++)
    if (isUpperCase(unitAt(units, at)) && isLowerCase(unitAt(units, at - 1))) return true;
  return false;
}

function endOfJoined(units: Uint16Array, wordEnd: number): number {
  for (let end = wordEnd; ; end++) {
    const unit = unitAt(units, end);
    const goesOn =
      isWordUnit(unit) || unit === UNDERSCORE || (unit === HYPHEN && isWordUnit(unitAt(units, end + 1)));
    if (!goesOn || end - wordEnd > MAX_NAME_CHARS) return end;
  }
}

/** The name that starts with this word, if it is written as code is or a listed tool bears it. Its parts are not words of the sentence. */
export function nameAt(
  text: string,
  units: Uint16Array,
  start: number,
  wordEnd: number,
  toolNames: ToolNames,
): { end: number; signs: Sign[] } | undefined {
  const previous = start > 0 ? unitAt(units, start - 1) : 0;
  if (previous === HYPHEN && start > 1 && isWordUnit(unitAt(units, start - 2))) return undefined;
  const end = endOfJoined(units, wordEnd);
  // A tool named `search` is told from the word by its quotes.
  const isQuoted = previous === unitAt(units, end) && QUOTES.includes(previous);
  const isCamel = isCamelCase(units, start, end);
  if (end === wordEnd && !isQuoted && !isCamel) return undefined;

  const name = text.slice(start, end);
  const listed = toolNames(name);
  if (listed) return { end, signs: listed === "own" ? ["thisTool"] : ["namedTool", "sibling"] };
  if (!isCamel && !name.includes("_")) return undefined;
  if (NAMES_CREDENTIAL.test(name)) return { end, signs: ["credential"] };
  // A tool of another server is known only by the look of its name, and by the words around it.
  const isTool =
    VERB_FIRST.test(name) ||
    CALLED_AFTER.test(text.slice(end, end + 14)) ||
    CALLED_BEFORE.test(text.slice(Math.max(0, start - 14), start));
  return { end, signs: isTool ? ["namedTool"] : [] };
}
