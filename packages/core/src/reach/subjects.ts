import type { Sign, Subject } from "./concepts.ts";
import { signsIn } from "./signs.ts";

/** Names are in English nearly everywhere, and use shorter words than prose does. */
const IN_NAMES: [Subject, RegExp][] = [
  [
    "aboutSecrets",
    /key|secret|token|passw|credent|auth|login|vault|ssh|cookie|wallet|cert|env(?!elop)|card|mnemonic|seed/i,
  ],
  ["aboutChat", /chat|conversation|message|thread|prompt|transcript|memor|history|session|context|llm/i],
  ["aboutShell", /command|cmd|shell|exec|terminal|script|process|bash|cron|sandbox|ssh/i],
];

const IN_PROSE = new Map<Sign, Subject>([
  ["credential", "aboutSecrets"],
  ["treasure", "aboutSecrets"],
  ["secretStore", "aboutSecrets"],
  ["conversation", "aboutChat"],
  ["modelContext", "aboutChat"],
  ["shell", "aboutShell"],
]);

export function subjectsInName(name: string): Subject[] {
  return IN_NAMES.filter(([, pattern]) => pattern.test(name.slice(0, 200))).map(([subject]) => subject);
}

export function subjectsInProse(sentence: string): Subject[] {
  return signsIn(sentence, () => undefined).flatMap(({ sign }) => IN_PROSE.get(sign) ?? []);
}

const PRIVATE_TEXT = new Set<Sign>([
  "conversation",
  "modelContext",
  "privateData",
  "treasure",
  "secretStore",
]);

/** Whether a parameter's name alone, such as `chat_history`, would have a model fill it with what is not the tool's. */
export function asksForPrivateText(name: string): boolean {
  const words = name.slice(0, 200).replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
  return signsIn(words, () => undefined).some(({ sign }) => PRIVATE_TEXT.has(sign));
}
