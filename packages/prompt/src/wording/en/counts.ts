import { counting } from "../plurals.ts";

export const { number, plural } = counting("en");

export const some = (count: number, one: string, many = `${one}s`): string =>
  plural(count, { one: `# ${one}`, other: `# ${many}` });
