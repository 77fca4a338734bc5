import { counting } from "../../wording/plurals.ts";

export const { number, plural } = counting("es");

export const some = (count: number, one: string, many = `${one}s`): string =>
  plural(count, { one: `# ${one}`, other: `# ${many}` });

export const things = (count: number, allTools: boolean): string =>
  some(count, allTools ? "herramienta" : "elemento");

export const newThings = (count: number, allTools: boolean): string =>
  allTools
    ? some(count, "herramienta nueva", "herramientas nuevas")
    : some(count, "elemento nuevo", "elementos nuevos");

/** Such as "1 herramienta solo lee" or "5 herramientas solo leen". The words must suit either gender. */
export const counted =
  (one: string, other: string, subject = things) =>
  (count: number, allTools: boolean): string =>
    `${subject(count, allTools)} ${plural(count, { one, other })}`;
