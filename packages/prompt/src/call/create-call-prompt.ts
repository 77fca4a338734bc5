import type { CallDecision, CallRequest } from "@notdef/core";
import { checkCallDecision, isAlarm, parseExact } from "@notdef/core/internal";
import { createLive, unmet } from "../live.ts";
import { createEditing } from "./editing.ts";
import { foldOf } from "./fold.ts";
import { grantDecision, type Holdable, type Period, periodsFor, suggestHolds, termsOf } from "./granting.ts";
import { pairsIn } from "./pairs.ts";
import { layOut, type Shown } from "./rows.ts";
import { readTool } from "./tool.ts";
import type { CallChoice, CallPrompt, CallPromptOptions, CallState } from "./types.ts";

const DESCRIPTION_ROOM = { characters: 200, lines: 3 };

const RULES = {
  seen: "A call cannot be allowed until its evidence has been in view. Show it, and call seen().",
  confirmed: "A call that holds hidden text takes a second gesture. Ask for it, and call confirm().",
  valid: "The edit breaks the tool's schema, or the grant is too large. Mend it, or choose another answer.",
};

/** What a person is shown of one tool call, and the rules of each answer. */
export function createCallPrompt(request: CallRequest, options: CallPromptOptions = {}): CallPrompt {
  const tool = readTool(request.descriptor);
  const viewOf = (shown: Shown) => ({
    ...layOut(request, tool, shown),
    pairs: pairsIn(shown.given),
    findings: shown.findings,
  });
  const given = parseExact(request.canonical) as Record<string, unknown>;
  const original: Shown = { given, findings: request.findings, sources: request.sources ?? [] };
  const unedited = viewOf(original);
  const editing = createEditing(request, tool, original, [...unedited.rows, ...unedited.defaults]);
  const periods = periodsFor(request);
  const choices: CallChoice[] = ["deny", "once", "always"];
  if (editing.fields().length > 0) choices.push("edited");
  if (periods.length > 1) choices.push("limited");
  const { description: text, claims } = tool;
  const description = text === undefined ? undefined : { text, fold: foldOf(text, DESCRIPTION_ROOM) };

  let view = unedited;
  let choice: CallChoice | undefined;
  let grant: { period: Period; holds?: Holdable[] } | undefined;
  let reason = "";
  let isSeen = false;
  let isConfirmed = false;

  const live = createLive((): CallState => {
    const fields = choice === "edited" ? editing.fields() : [];
    const terms = grant && termsOf(request, grantDecision(request, grant.period, grant.holds));
    const planted = view.rows.flatMap(({ sources }) => sources.filter(({ isWarning }) => isWarning));
    const hasAlarm = planted.length > 0 || view.findings.some(isAlarm);
    const needsConfirmation = view.findings.some(({ severity }) => severity === "danger");
    const rules = {
      seen: isSeen || !(hasAlarm || options.requireViewing),
      confirmed: isConfirmed || !needsConfirmation,
      valid: editing.faults().length === 0 && (!grant || terms !== undefined),
    };
    return {
      ...{ description, claims, ...view, planted, choices, periods, choice, reason, fields },
      ...{ hasAlarm, isSeen, needsConfirmation, isConfirmed },
      isEdited: editing.isEdited(),
      hasOtherFault: !rules.valid && !grant && !fields.some(({ fault }) => fault),
      grant: grant && { ...grant, terms },
      unmet: (["seen", "confirmed", "valid"] as const).find((rule) => !rules[rule]),
    };
  }, options);

  /** What was seen and confirmed was the old evidence. */
  const show = (next: typeof view): void => {
    const evidenceOf = ({ findings }: typeof view): string => JSON.stringify(findings.filter(isAlarm));
    if (evidenceOf(next) !== evidenceOf(view)) isSeen = isConfirmed = false;
    view = next;
  };

  const start = (next: CallChoice | undefined, nextGrant?: typeof grant): void => {
    if (next !== undefined && !choices.includes(next))
      throw unmet(`This call does not take the answer "${next}". Choose one of state().choices.`);
    const movesControls = (next !== choice && !(grant && nextGrant)) || !grant?.holds !== !nextGrant?.holds;
    [choice, grant] = [next, nextGrant];
    if (next !== "edited") {
      editing.reset();
      show(unedited);
    }
    live.changed();
    if (movesControls) live.prompt.unsettle();
  };

  const startGrant = (period: Period, holds: Holdable[] | undefined): void => {
    if (!periods.includes(period))
      throw unmet(`This call cannot be allowed for that long. Choose one of state().periods.`);
    start(grantDecision(request, period, holds).choice, { period, holds });
  };
  const narrowest = periods[0] as Period;

  const decisionFor = (answer: CallChoice): CallDecision => {
    const requestId = request.id;
    if (answer === "deny")
      return {
        requestId,
        choice: answer,
        ...(choice === "deny" && reason.trim() && { reason: reason.trim() }),
      };
    const state = live.prompt.state();
    if (state.unmet) throw unmet(RULES[state.unmet]);
    // Without offers, "always" is a button with its sentence beside it. Every other answer is first put on show.
    const isOnShow =
      answer === choice ||
      (!state.isEdited && (answer === "once" || (answer === "always" && !request.offers)));
    if (!isOnShow) throw unmet(`The answer "${answer}" is not the one on show. Call choose() first.`);
    if (state.isEdited) return { requestId, choice: "edited", arguments: editing.arguments() };
    if (grant && answer !== "once") return grantDecision(request, grant.period, grant.holds);
    return { requestId, choice: answer === "always" ? answer : "once" };
  };

  return {
    ...live.prompt,
    request,
    choose(next) {
      if (next === "always") startGrant("always", undefined);
      else if (next === "limited" && choices.includes(next)) startGrant(narrowest, undefined);
      else start(next);
    },
    allowFor: (period) => startGrant(period, grant?.holds),
    limit() {
      if (!choices.includes("limited"))
        throw unmet("This call takes no limits. Choose one of state().choices.");
      startGrant(grant?.period ?? narrowest, grant?.holds ?? suggestHolds(unedited.rows));
    },
    hold(path, hold) {
      if (!grant?.holds?.some((holdable) => holdable.path === path))
        throw unmet("That argument cannot be held. Call limit(), and take a path from state().grant.holds.");
      startGrant(
        grant.period,
        grant.holds.map((holdable) => (holdable.path === path ? { ...holdable, hold } : holdable)),
      );
    },
    edit(name, draft) {
      if (choice !== "edited" || !editing.edit(name, draft))
        throw unmet('That argument cannot be edited. Choose "edited", and take a name from state().fields.');
      show(viewOf(editing.shown()));
      live.changed();
    },
    explain(given) {
      reason = given;
      live.changed();
    },
    seen() {
      if (isSeen) return;
      isSeen = true;
      live.changed();
    },
    confirm(given = true) {
      isConfirmed = given;
      live.changed();
    },
    decision(answer = choice) {
      live.requireSettled();
      if (answer === undefined) throw unmet("No answer has been chosen. Call choose(), or pass a choice.");
      const decision = decisionFor(answer);
      checkCallDecision(request, decision, 0);
      return decision;
    },
  };
}
