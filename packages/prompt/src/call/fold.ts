import { reveal, type Segment } from "@notdef/core";
import { isAlarm, stringifyExact } from "@notdef/core/internal";

/** A long value, until it is opened. */
export type Fold = {
  /** How a text starts, short of its first finding. Empty for a list or an object. */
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

export function foldOf(value: unknown, room: Room): Fold | undefined {
  if (typeof value === "string") return foldText(value, room);
  if (typeof value !== "object" || value === null) return undefined;
  const text = stringifyExact(value);
  if (text.length <= room.characters && linesOf(value) <= room.lines) return undefined;
  const excerpts = textsIn(value).flatMap((inner) => excerptsOf(reveal(inner)));
  return {
    preview: "",
    characters: lengthOf(text),
    entries: Object.keys(value).length,
    ...quoting(excerpts),
  };
}

const MAX_PREVIEW_LINES = 3;

function foldText(text: string, room: Room): Fold | undefined {
  const segments = reveal(text);
  // A run of blanks is drawn as one small marker.
  const drawn = segments.map((segment) => (segment.kind === "padding" ? " " : segment.text)).join("");
  if (drawn.length <= room.characters && linesOf(drawn) <= room.lines) return undefined;

  const firstFinding = segments.findIndex(isAlarm);
  const calm = firstFinding < 0 ? text : textOf(segments.slice(0, firstFinding));
  // The preview is well short of the room, so that opening a fold always shows much more.
  const most = Math.floor(room.characters / 2);
  const start = /^\P{Cs}*/u.exec(calm.slice(0, most))?.[0] ?? "";
  const lines = start.split("\n", Math.min(room.lines, MAX_PREVIEW_LINES)).join("\n");
  const preview = (lines.length < most ? lines : lines.replace(/\s\S{0,15}$/, "")).trimEnd();
  return { preview, characters: lengthOf(text) - lengthOf(preview), ...quoting(excerptsOf(segments)) };
}

const textOf = (segments: Segment[]): string => segments.map(({ text }) => text).join("");

/** In code points, which is nearer than code units to what a person would count. */
function lengthOf(text: string): number {
  return text.replace(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g, " ").length;
}

function linesOf(value: unknown): number {
  if (typeof value === "string") return value.split("\n").length;
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce<number>((lines, inner) => lines + linesOf(inner), 0) || 1;
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [key, ...textsIn(inner)]);
}

const MAX_EXCERPTS = 3;

function quoting(excerpts: string[]): Pick<Fold, "excerpts" | "hasMoreFindings"> {
  return { excerpts: excerpts.slice(0, MAX_EXCERPTS), hasMoreFindings: excerpts.length > MAX_EXCERPTS };
}

const CONTEXT_CHARS = 24;
const MAX_MARKERS_EACH = 8;

/** Findings that stand close together share an excerpt. Its context never splits a character or leaves the line. */
function excerptsOf(segments: Segment[]): string[] {
  const excerpts: string[] = [];
  let between = "";
  let markers = 0;
  const close = (): void => {
    if (markers > 0)
      excerpts.push(excerpts.pop() + (/^[^\n\p{Cs}]*/u.exec(between.slice(0, CONTEXT_CHARS))?.[0] ?? ""));
  };
  for (const segment of segments) {
    if (!isAlarm(segment)) {
      between += segment.text;
      continue;
    }
    if (markers > 0 && markers < MAX_MARKERS_EACH && between.length <= CONTEXT_CHARS) {
      excerpts.push(excerpts.pop() + between + segment.text);
      markers++;
    } else {
      close();
      excerpts.push((/[^\n\p{Cs}]*$/u.exec(between.slice(-CONTEXT_CHARS))?.[0] ?? "") + segment.text);
      markers = 1;
    }
    between = "";
  }
  close();
  return excerpts;
}
