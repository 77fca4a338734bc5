import { reveal } from "@notdef/core";
import { isAlarm, stringifyExact } from "@notdef/core/internal";

/** A long value, until it is opened. */
export type Fold = {
  /** How a text starts. Empty for a list or an object. */
  preview: string;
  /** How many characters are not in the preview. */
  characters: number;
  /** Of a list or an object. */
  entries?: number;
  /** A fold never hides a finding. Each is quoted here, with the words around it. */
  excerpts: string[];
  /** Set when there are too many findings to quote. */
  hasMoreFindings: boolean;
};

/** How much room one value may take. */
export type Room = { characters: number; lines: number };

const MAX_PREVIEW_LINES = 3;

export function foldOf(value: unknown, room: Room): Fold | undefined {
  if (typeof value === "string") {
    if (value.length <= room.characters && linesOf(value) <= room.lines) return undefined;
    // The preview is well short of the room, so that opening a fold always shows much more.
    const most = Math.floor(room.characters / 2);
    const start = Array.from(value.slice(0, 2 * most))
      .slice(0, most)
      .join("");
    const lines = start.split("\n").slice(0, Math.min(room.lines, MAX_PREVIEW_LINES)).join("\n");
    const preview = (lines.length < most ? lines : lines.replace(/\s\S{0,15}$/, "")).trimEnd();
    return { preview, characters: lengthOf(value) - lengthOf(preview), ...findingsIn(value, preview) };
  }
  if (typeof value !== "object" || value === null) return undefined;
  const text = stringifyExact(value);
  if (text.length <= room.characters && linesOf(value) <= room.lines) return undefined;
  return {
    preview: "",
    characters: lengthOf(text),
    entries: Object.keys(value).length,
    ...findingsIn(value, ""),
  };
}

/** In code points, which is nearer than code units to what a person would count. */
function lengthOf(text: string): number {
  return text.replace(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g, " ").length;
}

function linesOf(value: unknown): number {
  if (typeof value === "string") return value.split("\n").length;
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce<number>((lines, inner) => lines + linesOf(inner), 0) || 1;
}

const MAX_EXCERPTS = 3;

function findingsIn(value: unknown, preview: string): Pick<Fold, "excerpts" | "hasMoreFindings"> {
  const found = textsIn(value).flatMap((text) =>
    alarmingStretches(text)
      .filter(([, end]) => end > preview.length)
      .map(([start, end]) => text.slice(start, end)),
  );
  return { excerpts: found.slice(0, MAX_EXCERPTS), hasMoreFindings: found.length > MAX_EXCERPTS };
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [key, ...textsIn(inner)]);
}

const CONTEXT_CHARS = 24;
const MAX_STRETCH_CHARS = 160;

function alarmingStretches(text: string): [number, number][] {
  const stretches: [number, number][] = [];
  let position = 0;
  for (const segment of reveal(text)) {
    const start = position;
    position += segment.text.length;
    if (!isAlarm(segment)) continue;
    // Context ends at a line's end, and never in the middle of a character.
    const before = /[^\n\p{Cs}]*$/u.exec(text.slice(Math.max(0, start - CONTEXT_CHARS), start))?.[0] ?? "";
    const after = /^[^\n\p{Cs}]*/u.exec(text.slice(position, position + CONTEXT_CHARS))?.[0] ?? "";
    const last = stretches.at(-1);
    if (last && start < last[1] && start - last[0] < MAX_STRETCH_CHARS) last[1] = position + after.length;
    else stretches.push([start - before.length, position + after.length]);
  }
  return stretches;
}
