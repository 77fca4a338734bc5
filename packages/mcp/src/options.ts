import { NotdefError } from "@notdef/core";
import { checkOptionNames } from "@notdef/core/internal";
import type { GuardEvent } from "./events.ts";

export type GuardOptions = {
  /** Wraps the text of each result in tags that name its origin, and that the text cannot close. */
  fence?: boolean;
  /** A call that finds the listing older than this reads it again first. Default 5,000. */
  staleAfterMs?: number;
  /** How the client hears that a person denied a call. `result` is an error result, which a model can act on. */
  denials?: "error" | "result";
  /** The tools that a sampling request may offer to the model. Under `any`, they need no approval. */
  samplingTools?: "approved" | "any";
  /** For an audit log. What it throws goes to the transport's `onerror`, and changes nothing else. */
  onEvent?: (event: GuardEvent) => void;
};

export type Settings = Required<Omit<GuardOptions, "onEvent">> & Pick<GuardOptions, "onEvent">;

export function checkOptions(options: GuardOptions): Settings {
  checkOptionNames("The guard", options, ["fence", "staleAfterMs", "denials", "samplingTools", "onEvent"]);
  const {
    fence = false,
    staleAfterMs = 5000,
    denials = "error",
    samplingTools = "approved",
    onEvent,
  } = options;
  const refuse = (problem: string): never => {
    throw new NotdefError("invalid-policy", `The guard's option ${problem}.`);
  };
  if (typeof fence !== "boolean") refuse("fence must be true or false");
  if (typeof staleAfterMs !== "number" || !(staleAfterMs >= 0)) refuse("staleAfterMs must be 0 or more");
  if (denials !== "error" && denials !== "result") refuse('denials must be "error" or "result"');
  if (samplingTools !== "approved" && samplingTools !== "any")
    refuse('samplingTools must be "approved" or "any"');
  if (onEvent !== undefined && typeof onEvent !== "function") refuse("onEvent must be a function");
  return { fence, staleAfterMs, denials, samplingTools, onEvent };
}
