import type { Finding, Segment } from "@notdef/core";
import {
  type DiffPart,
  diffText,
  hasRightToLeft,
  isConcealed,
  readsRightToLeft,
  revealAs,
  type TextRole,
} from "@notdef/core/internal";

/** A segment, and how the view wants it drawn. */
export type Piece = Segment & { edit?: "removed" | "added"; cue?: Finding };

export function diffPieces(parts: DiffPart[]): Piece[] {
  return parts.flatMap(({ type, segments }) =>
    type === "same" ? segments : segments.map((segment) => ({ ...segment, edit: type })),
  );
}

/** Delivered text, with whatever cleaning took out of it struck through in place. */
export function cleanedPieces(delivered: string, sent: string, role: TextRole): Piece[] {
  const segments: Piece[] = revealAs(sent, role);
  if (!segments.some(isConcealed)) return revealAs(delivered, role);
  const pieces: Piece[] = [];
  for (const segment of segments) {
    if (isConcealed(segment)) segment.edit = "removed";
    pieces.push(segment);
    if (segment.edit && segment.kind === "lookalike")
      pieces.push({ text: segment.decoded ?? "", kind: "text" });
  }
  // Removing and folding need no diff, which would strike whole words and give up on very many removals.
  if (pieces.reduce((kept, { edit, text }) => (edit ? kept : kept + text), "") === delivered) return pieces;
  return diffPieces(
    diffText(sent, delivered, role).map((part) => (part.type === "added" ? { ...part, type: "same" } : part)),
  );
}

export function withCues(pieces: Piece[], cues: Finding[]): Piece[] {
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
  const lines = hasRightToLeft(pieces.map(({ text }) => text).join(""))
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
