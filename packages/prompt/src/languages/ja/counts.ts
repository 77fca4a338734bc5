import { counting } from "../../wording/plurals.ts";

export const { number } = counting("ja");

export const things = (count: number, allTools: boolean): string =>
  `${number(count)} 件の${allTools ? "ツール" : "項目"}`;

export const newThings = (count: number, allTools: boolean): string =>
  `${number(count)} 件の新しい${allTools ? "ツール" : "項目"}`;

/** Such as "5 件のツールは読み取りのみです". */
export const counted =
  (predicate: string, subject = things) =>
  (count: number, allTools: boolean): string =>
    subject(count, allTools) + predicate;
