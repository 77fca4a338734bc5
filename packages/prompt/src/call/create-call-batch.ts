import type { CallDecision, CallRequest } from "@notdef/core";
import { createLive, type Prompt, type PromptOptions, unmet } from "../live.ts";
import { createCallPrompt } from "./create-call-prompt.ts";
import type { CallPrompt } from "./types.ts";

export type CallBatchState = {
  calls: CallPrompt[];
  /** The calls that one yes allows. One with a warning, or on which a person has started, takes its own answer. */
  together: CallPrompt[];
  /** Those of `together` that have not been in view. */
  unseen: CallPrompt[];
  /** How many more wait than a person could look over at once. They come in as others are answered. */
  hidden: number;
};

export type CallBatch = Prompt<CallBatchState> & {
  /** Takes the calls that wait now. One that was here before keeps what a person has typed. */
  update(requests: CallRequest[]): void;
  /** A denial of every call, or a yes, once, to each of `together`. Throws while a rule is unmet. */
  decisions(choice: "deny" | "once"): CallDecision[];
};

const MAX_CALLS = 10;

/** Two requests are the same if a person would be shown the same, though a bridge sends a new object each time. */
const isSame = (a: CallRequest, b: CallRequest): boolean =>
  a.id === b.id && a.digest === b.digest && a.canonical === b.canonical;

/** Calls that wait at the same time, to be answered one by one or together. */
export function createCallBatch(requests: CallRequest[], options: PromptOptions = {}): CallBatch {
  let calls: CallPrompt[] = [];
  let hidden = 0;

  const live = createLive((): CallBatchState => {
    const together = calls.filter((call) => !call.state().hasAlarm && call.state().choice === undefined);
    return { calls, hidden, together, unseen: together.filter((call) => !call.state().isSeen) };
  }, options);

  /** When one call comes, goes or grows, the buttons of all the others move. */
  const unsettle = (): void => {
    live.prompt.unsettle();
    for (const call of calls) call.unsettle();
  };

  const open = (request: CallRequest): CallPrompt => {
    const call = createCallPrompt(request, options);
    let wasStarted = false;
    call.subscribe(() => {
      live.changed();
      if (wasStarted === (call.state().choice !== undefined)) return;
      wasStarted = !wasStarted;
      unsettle();
    });
    return call;
  };

  const update = (waiting: CallRequest[]): void => {
    const known = new Map(calls.map((call) => [call.request.id, call]));
    const distinct = [...new Map(waiting.map((request) => [request.id, request])).values()];
    const next = distinct.slice(0, MAX_CALLS).map((request) => {
      const call = known.get(request.id);
      return call && isSame(call.request, request) ? call : open(request);
    });
    const hasMoved = next.length !== calls.length || next.some((call, index) => call !== calls[index]);
    if (!hasMoved && hidden === distinct.length - next.length) return;
    [calls, hidden] = [hasMoved ? next : calls, distinct.length - next.length];
    live.changed();
    if (hasMoved) unsettle();
  };
  update(requests);

  return {
    ...live.prompt,
    update,
    decisions(choice) {
      live.requireSettled();
      if (choice === "deny") return calls.map((call) => call.decision("deny"));
      const { together, unseen } = live.prompt.state();
      if (unseen.length > 0)
        throw unmet(
          "Calls cannot be allowed together until each has been in view. Show each, and call its seen().",
        );
      return together.map((call) => call.decision("once"));
    },
  };
}
