import { counting } from "../../wording/plurals.ts";

export const { number, plural } = counting("de");

export const some = (count: number, one: string, many: string): string =>
  plural(count, { one: `# ${one}`, other: `# ${many}` });

// Both nouns are neuter, so one sentence serves for either.
export const things = (count: number, allTools: boolean): string =>
  allTools ? some(count, "Tool", "Tools") : some(count, "Element", "Elemente");

export const newThings = (count: number, allTools: boolean): string =>
  allTools ? some(count, "neues Tool", "neue Tools") : some(count, "neues Element", "neue Elemente");

/** Such as "1 Tool liest nur" or "5 Tools lesen nur". */
export const counted =
  (one: string, other: string, subject = things) =>
  (count: number, allTools: boolean): string =>
    `${subject(count, allTools)} ${plural(count, { one, other })}`;
