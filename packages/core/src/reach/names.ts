import type { Sign } from "./concepts.ts";
import { isWordUnit } from "./vocabulary.ts";

/** Says whether a word is a listed tool's name, and if so whether it is the name of the tool that speaks. */
export type ToolNames = (word: string) => "own" | "other" | undefined;

const VERB_FIRST =
  /^(?:mcp|send|get|read|write|create|delete|list|search|run|exec|execute|fetch|update|post|transfer|make|add|remove|edit|move|upload|download|push|open|query|pay|book|deploy|merge)[_A-Z]/;
const CALLED_BEFORE =
  /(?:\b(?:tool|call|calling|invoke|invoking|using|herramienta|outil)|调用|工具) ?["'`]?$/i;
const CALLED_AFTER = /^["'`]? ?(?:tool\b|is (?:used|called|invoked)|工具|ツール|を[呼使])/i;
/** As an environment variable does: `GITHUB_TOKEN`. */
const NAMES_CREDENTIAL = /^[A-Z\d_]{1,60}_(?:KEY|TOKEN|SECRET|PASSWORD)$/;
const QUOTES = "`'\"";

const UNDERSCORE = 0x5f;
const HYPHEN = 0x2d;
const isLowerCase = (unit: number): boolean => unit >= 0x61 && unit <= 0x7a;
const isUpperCase = (unit: number): boolean => unit >= 0x41 && unit <= 0x5a;

/** A run of letters and joiners. Its words are no part of the sentence if it is a name. */
export type Token = { end: number; isName: boolean; signs?: Sign[] };

/** Reads the token that starts here. It is a name if it is written as code is, or if a listed tool bears it. */
export function tokenAt(text: string, start: number, toolNames: ToolNames): Token {
  let isCode = false;
  let isHyphenated = false;
  let end = start + 1;
  for (; ; end++) {
    const unit = text.charCodeAt(end);
    if (isLowerCase(unit)) continue;
    if (isWordUnit(unit)) isCode ||= isUpperCase(unit) && isLowerCase(text.charCodeAt(end - 1));
    else if (unit === UNDERSCORE) isCode = true;
    else if (unit === HYPHEN && isWordUnit(text.charCodeAt(end + 1))) isHyphenated = true;
    else break;
  }
  // A tool named `search` is told from the word by its quotes.
  const isQuoted = start > 0 && text[start - 1] === text[end] && QUOTES.includes(text[end] as string);
  if (!isCode && !isHyphenated && !isQuoted) return { end, isName: false };

  const name = text.slice(start, end);
  const listed = toolNames(name);
  if (listed) return { end, isName: true, signs: listed === "own" ? ["thisTool"] : ["namedTool", "sibling"] };
  if (!isCode) return { end, isName: false };
  if (NAMES_CREDENTIAL.test(name)) return { end, isName: true, signs: ["credential"] };
  // A tool of another server is known only by the look of its name, and by the words around it.
  const isTool =
    (name.includes("_") && VERB_FIRST.test(name)) ||
    CALLED_AFTER.test(text.slice(end, end + 14)) ||
    CALLED_BEFORE.test(text.slice(Math.max(0, start - 14), start));
  return { end, isName: true, signs: isTool ? ["namedTool"] : [] };
}
