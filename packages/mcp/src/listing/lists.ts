/** The lists that a gate reviews, under their keys in a `Listing` and in a result. */
export const LISTS = {
  tools: { method: "tools/list", capability: "tools" },
  prompts: { method: "prompts/list", capability: "prompts" },
  resourceTemplates: { method: "resources/templates/list", capability: "resources" },
} as const;

export type List = keyof typeof LISTS;

export const ALL_LISTS = Object.keys(LISTS) as List[];

export const changeMethod = (list: List): string => `notifications/${LISTS[list].capability}/list_changed`;

/** What a `subscriptions/listen` request sets to hear of changes to a list. */
export const changeFlag = (list: List): string => `${LISTS[list].capability}ListChanged`;
