import { copy } from "../json/value.ts";
import type { DecisionEvent } from "./types.ts";

type Undated<Event> = Event extends unknown ? Omit<Event, "at"> : never;

export type Audit = (event: Undated<DecisionEvent>) => void;

/** The decision has taken effect by now, so a faulty log must not make it look as if it had failed. */
export function createAudit(onDecision?: (event: DecisionEvent) => void): Audit {
  if (!onDecision) return () => {};
  const tell = async (event: DecisionEvent): Promise<void> => onDecision(event);
  return (event) => void tell({ ...copy(event), at: new Date().toISOString() }).catch(console.error);
}
