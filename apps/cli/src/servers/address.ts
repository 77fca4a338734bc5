export type CommandAddress = { type: "command"; argv: [string, ...string[]] };
export type UrlAddress = { type: "url"; url: URL; headers: [name: string, value: string][] };
export type Address = CommandAddress | UrlAddress;

/** Quoted as a POSIX shell would need, so that different arguments never read as one command line. */
const quote = (word: string): string =>
  /^[\w@%+=:,./\\-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** Headers and the environment are no part of an origin. Core takes the secrets out of a URL. */
export const originOf = (address: Address): string =>
  address.type === "url" ? address.url.href : address.argv.map(quote).join(" ");
