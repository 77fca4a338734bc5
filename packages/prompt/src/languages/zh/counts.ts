import { counting } from "../../wording/plurals.ts";

export const { number } = counting("zh");

export const things = (count: number, allTools: boolean): string =>
  `${number(count)} 个${allTools ? "工具" : "项目"}`;

export const newThings = (count: number, allTools: boolean): string =>
  `${number(count)} 个新${allTools ? "工具" : "项目"}`;

/** Such as "5 个工具只读取". */
export const counted =
  (predicate: string, subject = things) =>
  (count: number, allTools: boolean): string =>
    subject(count, allTools) + predicate;
