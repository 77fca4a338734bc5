import { dirname, relative, resolve } from "node:path";
import { createReview, NotdefError, type Server } from "@notdef/core";
import { type Command, InvalidArgumentError } from "commander";
import { nameOfFile, readBytes, STANDARD_INPUT } from "../files/read-bytes.ts";
import { readListing } from "../files/read-listing.ts";
import { realPath } from "../files/real-path.ts";
import type { Reading } from "../listing.ts";
import { usesFolder } from "../stdio/uses-folder.ts";
import { note, warn } from "../terminal/output.ts";
import { printable } from "../terminal/printable.ts";
import { type Address, type LoginOptions, originOf, type UrlAddress } from "../wire/address.ts";
import { collect, filePath, wholeNumber } from "./values.ts";

export type Source = Address | { type: "file"; path: string };

export type SourceOptions = {
  url?: string;
  header?: string[];
  login?: boolean;
  open?: boolean;
  clientId?: string;
  loginPort?: number;
  account?: string;
  timeout?: number;
};
export type TimeoutOptions = { timeout?: number };
export type LockOptions = Partial<
  Pick<Server, "origin" | "account" | "accountLabel" | "label" | "prefix">
> & { lock: string };

export const DEFAULT_LOCKFILE = "notdef.lock.json";
const MAX_TIMEOUT_SECONDS = 86_400;

const badSource = (message: string): NotdefError => new NotdefError("invalid-server", message);

export const addSourceOptions = (command: Command): Command =>
  command
    .optionsGroup("Server:")
    .option("--url <url>", "a Streamable HTTP or HTTP+SSE server")
    .option("--header <header>", 'a header for --url, as "Name: value" (repeatable)', collect)
    .option("--no-login", "fail where the server would have you log in")
    .option("--client-id <id>", "log in as this OAuth client; its secret goes in NOTDEF_CLIENT_SECRET")
    .option("--login-port <port>", "come back from a login to this port of 127.0.0.1", wholeNumber(1, 65_535))
    .option("--no-open", "print each address, and start no browser");

export const addTimeoutOption = (command: Command): Command =>
  command.option(
    "--timeout <seconds>",
    "how long a server may take to give its listing (default: 30)",
    parseSeconds,
  );

export const addLockOptions = (command: Command): Command =>
  command
    .optionsGroup("Decisions:")
    .option("--lock <file>", "the lockfile", filePath, DEFAULT_LOCKFILE)
    .option("--origin <origin>", "keep decisions under this name, not the URL, command line or path")
    .option("--account <name>", "keep this account's decisions apart (stored only as a digest)")
    .option("--account-label <text>", "your name for the account, which is shown and stored")
    .option("--label <text>", "your name for the server, shown beside its origin");

function parseSeconds(value: string): number {
  const seconds = Number(value);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`);
}

export function loginOf(options: SourceOptions): LoginOptions {
  const { login: mayAsk, open, account, clientId, loginPort: port, timeout: seconds } = options;
  return { mayAsk, open, account, clientId, port, seconds };
}

/** For a command that finds the hosts' configurations when it is given no source. */
export const optionalSourceOf: (...given: Parameters<typeof sourceOf>) => Source | undefined = (
  path,
  options,
  argv,
) =>
  (path ?? options.url ?? argv ?? options.header) === undefined ? undefined : sourceOf(path, options, argv);

/** The one source that the arguments name. `argv` is whatever followed `--`. */
export function sourceOf(
  path: string | undefined,
  options: SourceOptions,
  argv: string[] | undefined,
): Source {
  const { url, header = [] } = options;
  if ([path, url, argv].filter((given) => given !== undefined).length !== 1) {
    throw badSource("Give one source: a file, - for standard input, --url URL, or -- COMMAND.");
  }
  if (url !== undefined)
    return { type: "url", url: parseUrl(url), headers: header.map(parseHeader), login: loginOf(options) };
  if (header.length > 0) throw badSource("--header goes with --url.");
  if (path !== undefined) {
    if (/^https?:\/\//i.test(path)) throw badSource("To connect to an address, put --url before it.");
    return { type: "file", path };
  }
  const [command, ...args] = argv ?? [];
  if (!command) throw badSource("Give the server's command after --.");
  return { type: "command", argv: [command, ...args] };
}

// Neither error quotes its input, which may hold a secret.

function parseUrl(value: string): URL {
  const url = /^https?:\/\//i.test(value) && URL.parse(value);
  if (url) return url;
  throw badSource("--url takes a whole address that starts with http:// or https://.");
}

function parseHeader(header: string): UrlAddress["headers"][number] {
  const [, name, value = ""] = /^([\w!#$%&'*+.^`|~-]+):([\t -~]*)$/.exec(header) ?? [];
  if (name) return [name, value.trim()];
  throw badSource('--header takes "Name: value", in printable ASCII.');
}

/** A file, and a relative script's folder, are counted from the lockfile, so that every checkout agrees. */
export function originOfSource(source: Source, lock: string | undefined): string {
  if (source.type === "command" && lock !== undefined && usesFolder(source.argv, source.cwd ?? ".")) {
    const folder = relative(realPath(dirname(lock)), realPath(source.cwd ?? ".")).replaceAll("\\", "/");
    if (folder !== "") return `${originOf(source)} (in ${folder})`;
  }
  if (source.type !== "file") return originOf(source);
  if (source.path === STANDARD_INPUT) return "standard input";
  const base = lock === undefined ? process.cwd() : dirname(resolve(lock));
  return relative(base, resolve(source.path)).replaceAll("\\", "/");
}

export function serverOf(
  source: Source,
  { origin, account, accountLabel, label, prefix, lock }: Partial<LockOptions> = {},
): Server {
  return { origin: origin ?? originOfSource(source, lock), account, accountLabel, label, prefix };
}

export function announceConnection(address: Address): void {
  // As a review shows it, with its secrets masked.
  const { origin } = createReview({ server: serverOf(address), listing: {} }).server;
  note(`${address.type === "url" ? "Connecting to" : "Starting"} ${printable(origin)} ...`);
}

/** Says on stderr whatever there is to say about the file as a whole. */
export function readSavedListing(bytes: Uint8Array, path: string): Reading {
  const reading = readListing(bytes, nameOfFile(path));
  reading.notes.forEach(note);
  reading.warnings.forEach(warn);
  return reading;
}

export async function readServer(
  address: Address,
  seconds?: number,
  capabilities?: Record<string, unknown>,
): Promise<Reading> {
  const { fetchListing } = await import("../servers/fetch-listing.ts");
  return {
    listing: await fetchListing(address, seconds, capabilities),
    findings: [],
    warnings: [],
    notes: [],
  };
}

export async function readSource(
  source: Source,
  { timeout }: TimeoutOptions,
  capabilities?: Record<string, unknown>,
): Promise<Reading> {
  if (source.type !== "file") {
    announceConnection(source);
    return readServer(source, timeout, capabilities);
  }
  if (source.path === STANDARD_INPUT && process.stdin.isTTY) note("Reading standard input ...");
  return readSavedListing(await readBytes(source.path), source.path);
}
