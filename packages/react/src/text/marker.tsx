import type { ConcealmentKind, Segment } from "@notdef/core";
import { codePointLabel, countCodePoints, printable } from "@notdef/core/internal";
import type { MessageTable } from "@notdef/prompt/internal";
import { type ReactElement, type ReactNode, useId, useMemo, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { Tooltip } from "./tooltip.tsx";

const MAX_NAMED = 6;

/**
 * Stands in for code points that would leave no ink, or would mislead. It is a box that the stylesheet draws
 * around a `<mark>`, so typed text cannot imitate it, with or without that stylesheet.
 */
export function Marker({
  segment,
  tabIndex,
}: {
  segment: Segment;
  tabIndex: number | undefined;
}): ReactElement {
  const t = useMessages();
  const tooltipId = useId();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const { text, severity, decoded } = segment;
  const kind = segment.kind as ConcealmentKind;
  const codePoints = useMemo(
    () => Array.from(text, (character) => codePointLabel(character.codePointAt(0) as number)),
    [text],
  );
  const isNote = severity === "note";
  const Element = isNote ? "u" : "mark";
  const isOrdinary = isNote && kind !== "space" && kind !== "decomposed";
  const which = codePoints.length === 1 ? codePoints[0] : t["marker.characters"](codePoints.length);
  const imitation = kind === "lookalike" && decoded ? `, ${t["marker.imitates"]} ${decoded}` : "";

  return (
    <Element
      className="notdef-marker"
      role="group"
      aria-label={`${t[`severity.${severity ?? "note"}`]}: ${t[`what.${kind}`]}, ${which}${imitation}`}
      aria-describedby={anchor && tooltipId}
      tabIndex={tabIndex}
      // A note stays part of its word. Anything else must not affect the order of the text around it.
      dir={isNote ? undefined : "ltr"}
      data-kind={kind}
      data-severity={severity}
      data-codepoints={codePoints.join(" ").replaceAll("U+", "")}
      data-bare={isNote && !/[^\p{DI}]/u.test(text) ? "" : undefined}
      onPointerEnter={(event) => setAnchor(event.currentTarget)}
      onPointerLeave={() => setAnchor(undefined)}
      onFocus={(event) => setAnchor(event.currentTarget)}
      onBlur={() => setAnchor(undefined)}
    >
      {isNote ? text.replaceAll("\r\n", " \n") : <Alarm segment={segment} t={t} />}
      {anchor && (
        <Tooltip id={tooltipId} anchor={anchor} onDismiss={() => setAnchor(undefined)}>
          <b>{t[`what.${kind}`]}</b>
          <span>{isOrdinary ? t["marker.ordinary"] : t[`why.${kind}`]}</span>
          <code dir="ltr">
            {codePoints.slice(0, MAX_NAMED).join(" ")}
            {codePoints.length > MAX_NAMED && ` ${t.andMore(codePoints.length - MAX_NAMED)}`}
            {imitation}
          </code>
        </Tooltip>
      )}
    </Element>
  );
}

function Alarm({ segment: { kind, text, decoded }, t }: { segment: Segment; t: MessageTable }): ReactNode {
  // These have ink of their own, and it is the evidence.
  if (kind === "reordered" || kind === "lookalike") return <bdo dir="ltr">{text}</bdo>;
  return (
    <>
      <span className="notdef-marker-label">{labelOf(kind, text, t)}</span>
      {/* Escaped, not revealed again: a payload inside a payload must not nest markers without end. */}
      {decoded && <span className="notdef-marker-decoded"> {printableLines(decoded)}</span>}
    </>
  );
}

export function printableLines(decoded: string): string {
  return printable(decoded).replaceAll("\\u000a", "\\n");
}

function labelOf(kind: Segment["kind"], text: string, t: MessageTable): string {
  const count = countCodePoints(text);
  const blankLines = kind === "padding" ? text.split("\n").length - 2 : 0;
  const counted = (amount: number, unit: string): string => `${amount.toLocaleString(t.locale)} ${unit}`;
  if (blankLines > 3) return counted(blankLines, t["marker.blankLines"]);
  if (kind === "padding") return counted(count, t["marker.blanks"]);
  if (count === 1) return codePointLabel(text.codePointAt(0) as number);
  return counted(count, kind === "marks" ? t["marker.marks"] : t["marker.hidden"]);
}
