import { apparentPairs, type FieldPair, receivedPairs } from "@notdef/prompt/internal";
import { type ReactElement, useMemo } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { SideBySideDiff } from "./diff.tsx";

type Row = { pair: FieldPair; label: "hidden.apparent" | "hidden.received" };

const heightOf = ({ pair: { before = "", after = "" } }: Row): number =>
  100 + (before.length + after.length) / 3;

export function HiddenView({ received, delivered }: { received: string; delivered: string }): ReactElement {
  const t = useMessages();
  const rows = useMemo(
    () => [
      ...apparentPairs(delivered).map((pair): Row => ({ pair, label: "hidden.apparent" })),
      ...receivedPairs(received, delivered).map((pair): Row => ({ pair, label: "hidden.received" })),
    ],
    [received, delivered],
  );
  if (rows.length === 0) return <p className="notdef-muted">{t["hidden.none"]}</p>;
  const render = ({ pair, label }: Row, index: number): ReactElement => (
    <SideBySideDiff key={index} pair={pair} beforeLabel={t[label]} />
  );
  return <Blocks entries={rows} render={render} heightOf={heightOf} blockHeight={2000} />;
}
