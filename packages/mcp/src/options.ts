import { NotdefError } from "@notdef/core";
import { checkOptionNames } from "@notdef/core/internal";
import type { GuardEvent } from "./events.ts";

export type GuardOptions = {
  /** Wraps the text of each result in tags that name its origin, and that the text cannot close. */
  fence?: boolean;
  /** A call that finds the listing older than this reads it again first. Default 5,000. */
  staleAfterMs?: number;
  /** For an audit log. What it throws goes to the transport's `onerror`, and changes nothing else. */
  onEvent?: (event: GuardEvent) => void;
};

export type Settings = GuardOptions & { fence: boolean; staleAfterMs: number };

export function checkOptions(options: GuardOptions): Settings {
  checkOptionNames("The guard", options, ["fence", "staleAfterMs", "onEvent"]);
  const { fence = false, staleAfterMs = 5000, onEvent } = options;
  const refuse = (problem: string): never => {
    throw new NotdefError("invalid-policy", `The guard's option ${problem}.`);
  };
  if (typeof fence !== "boolean") refuse("fence must be true or false");
  if (typeof staleAfterMs !== "number" || !(staleAfterMs >= 0)) refuse("staleAfterMs must be 0 or more");
  if (onEvent !== undefined && typeof onEvent !== "function") refuse("onEvent must be a function");
  return { fence, staleAfterMs, onEvent };
}
