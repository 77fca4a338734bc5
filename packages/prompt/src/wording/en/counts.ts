export const number = (count: number): string => count.toLocaleString("en");
export const some = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;
