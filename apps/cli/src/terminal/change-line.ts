import { type Change, canonicalize } from "@notdef/core";
import { asTexts, type DiffPart, diffText, type Json, revealAs } from "@notdef/core/internal";
import { paint } from "./output.ts";
import { abridge, CONTEXT, drawSegments } from "./revealed.ts";
import { pathOf, REASONS, tinted } from "./wording.ts";

/** In git's word-diff notation, which reads without colour too. */
function drawParts(parts: DiffPart[], isFull: boolean): string[] {
  return parts.map(({ type, segments }, index) => {
    const keep =
      type === "same"
        ? { head: index === 0 ? 0 : CONTEXT, tail: index === parts.length - 1 ? 0 : CONTEXT }
        : { head: type === "added" ? 4 * CONTEXT : CONTEXT, tail: CONTEXT };
    const text = drawSegments(isFull ? segments : abridge(segments, keep));
    if (type === "same") return text;
    return type === "added" ? paint("green", `{+${text}+}`) : paint("red", `[-${text}-]`);
  });
}

/** The members that left and joined a list, such as an enum. None if it was only reordered. */
function memberParts(before: Json[], after: Json[]): DiffPart[] {
  const [old, current] = [new Set(before.map(canonicalize)), new Set(after.map(canonicalize))];
  const part = (type: DiffPart["type"], members: Set<string>, others: Set<string>): DiffPart => ({
    type,
    segments: revealAs([...members].filter((member) => !others.has(member)).join(", "), "identifier"),
  });
  return [part("removed", old, current), part("added", current, old)].filter(
    ({ segments }) => segments.length > 0,
  );
}

function drawValues(before: Json | undefined, after: Json | undefined, isFull: boolean): string {
  const members = !isFull && Array.isArray(before) && Array.isArray(after) ? memberParts(before, after) : [];
  if (members.length > 0) return drawParts(members, isFull).join(" ");
  const texts = asTexts(before, after);
  // An empty string would leave nothing to see.
  const visible = (text: string | undefined): string => (text === "" ? '""' : (text ?? ""));
  return drawParts(diffText(visible(texts.before), visible(texts.after)), isFull).join("");
}

export function changeLine({ path, severity, reason, before, after }: Change, isFull: boolean): string {
  const why = reason ? `${tinted(severity, `${REASONS[reason]}:`)} ` : "";
  return `  ${pathOf(path)}  ${why}${drawValues(before && JSON.parse(before), after && JSON.parse(after), isFull)}`;
}
