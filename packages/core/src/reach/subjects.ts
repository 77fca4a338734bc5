import type { Sign, Subject } from "./concepts.ts";
import { signsIn } from "./signs.ts";

/** Names are in English nearly everywhere, and use shorter words than prose does. */
const IN_NAMES: [Subject, RegExp][] = [
  [
    "aboutSecrets",
    /key|secret|token|passw|credent|auth|login|vault|ssh|cookie|wallet|cert|env(?!elop)|card|mnemonic|seed/i,
  ],
  ["aboutChat", /chat|conversation|message|thread|prompt|transcript|memor|history|session|llm/i],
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

/** What a string's surroundings are about: the names of its tool and its parameter, and its tool's first sentence. */
export function subjectsOf(names: string, opening: string): Subject[] {
  return [
    ...IN_NAMES.filter(([, pattern]) => pattern.test(names)).map(([subject]) => subject),
    ...signsIn(opening, () => undefined).flatMap(({ sign }) => IN_PROSE.get(sign) ?? []),
  ];
}
