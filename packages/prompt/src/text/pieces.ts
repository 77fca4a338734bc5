import type { Finding, Segment } from "@notdef/core";
import { isConcealed, readsRightToLeft, revealAs } from "@notdef/core/internal";
import { type DiffPart, diffText } from "./diff.ts";
import type { TextRole } from "./role.ts";

/** A segment, and how the view wants it drawn. */
export type Piece = Segment & { edit?: "removed" | "added"; cue?: Finding };

const hasRightToLeftLine = (text: string): boolean => text.split("\n").some(readsRightToLeft);

/** A text with its markers, its cues, and what cleaning took out. Nothing, if it can be drawn just as it is. */
export function piecesOf(
  text: string,
  role: TextRole,
  sent = text,
  cues: Finding[] = [],
): Piece[] | undefined {
  if (sent !== text) return withCues(cleanedPieces(text, sent, role), cues);
  const segments = revealAs(text, role);
  const isAsItIs =
    cues.length === 0 && segments.every(({ kind }) => kind === "text") && !hasRightToLeftLine(text);
  return isAsItIs ? undefined : withCues(segments, cues);
}

export function diffPieces(parts: DiffPart[]): Piece[] {
  return parts.flatMap(({ type, segments }) =>
    type === "same" ? segments : segments.map((segment) => ({ ...segment, edit: type })),
  );
}

/** Strikes what cleaning takes out, and puts the letter that a lookalike imitates after it. */
export function asCleaned(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece): Piece[] => {
    if (piece.edit === "removed" || !isConcealed(piece)) return [piece];
    const struck: Piece = { ...piece, edit: "removed" };
    return piece.kind === "lookalike"
      ? [struck, { text: piece.decoded ?? "", kind: "text", edit: piece.edit }]
      : [struck];
  });
}

/** Delivered text, with whatever cleaning took out of it struck through in place. */
function cleanedPieces(delivered: string, sent: string, role: TextRole): Piece[] {
  const segments = revealAs(sent, role);
  if (!segments.some(isConcealed)) return revealAs(delivered, role);
  const pieces = asCleaned(segments);
  // Removing and folding need no diff, which would strike whole words and give up on very many removals.
  if (pieces.reduce((kept, { edit, text }) => (edit ? kept : kept + text), "") === delivered) return pieces;
  return diffPieces(
    diffText(sent, delivered, role).map((part) => (part.type === "added" ? { ...part, type: "same" } : part)),
  );
}

function withCues(pieces: Piece[], cues: Finding[]): Piece[] {
  return cues.reduce(
    (all, cue) =>
      all.flatMap((piece): Piece[] => {
        if (piece.kind !== "text" || piece.cue || !cue.match) return [piece];
        const underlined = { ...piece, text: cue.match, cue };
        return piece.text
          .split(cue.match)
          .flatMap((text, index) => [
            ...(index > 0 ? [underlined] : []),
            ...(text ? [{ ...piece, text }] : []),
          ]);
      }),
    pieces,
  );
}

/** Pieces that share a direction and an edit. Long stretches are cut, so that they can be rendered in turn. */
export type Stretch = { pieces: Piece[]; isRightToLeft: boolean; chars: number };

const MAX_PIECES = 100;

export function toStretches(pieces: Piece[]): Stretch[] {
  const lines = hasRightToLeftLine(pieces.map(({ text }) => text).join(""))
    ? toLines(pieces)
    : [{ pieces, isRightToLeft: false }];
  return lines.flatMap(({ pieces, isRightToLeft }) => {
    const stretches: Stretch[] = [];
    for (let start = 0; start < pieces.length; start += MAX_PIECES) {
      const slice = pieces.slice(start, start + MAX_PIECES);
      const chars = slice.reduce((total, { kind, text }) => total + (kind === "text" ? text.length : 12), 0);
      stretches.push({ pieces: slice, isRightToLeft, chars });
    }
    return stretches;
  });
}

/** Each line takes the direction that the core assumed when it looked for reordered digits. */
function toLines(pieces: Piece[]): Omit<Stretch, "chars">[] {
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    for (const text of piece.kind === "text" ? piece.text.split(/(?<=\n)/) : [piece.text]) {
      lines.at(-1)?.push({ ...piece, text });
      if (text.includes("\n")) lines.push([]);
    }
  }
  return lines.map((line) => ({
    pieces: line,
    isRightToLeft: readsRightToLeft(line.map(({ text }) => text).join("")),
  }));
}
