import { NotdefError } from "../../../error.ts";
import { writeCanonical } from "../../../json/canonicalize.ts";
import { isRecord } from "../../../json/value.ts";
import { parseUrl } from "../../../server/parse-url.ts";
import { quoted } from "../../../text/escape.ts";
import type { Launch, LaunchConfig } from "../types.ts";

const LIMITS = { depth: 3, chars: 128 * 1024 };
const ABSOLUTE = /^(?:[\\/]|[a-z]:[\\/])/i;

const SHOWN = "command args cwd env envFile remote sends account accountLabel version label prefix".split(
  " ",
);
/** A transport's own settings, which change nothing about what runs. */
const HARMLESS = ["type", "stderr", "maxBufferSize"];

type Runtime = { process?: { cwd?(): string } };

const invalid = (cause: string): NotdefError => new NotdefError("invalid-server", cause);

/** A checked copy, so that nothing done to the configuration later counts. */
export function readLaunch(config: LaunchConfig): Launch {
  if (!isRecord(config) || typeof config.command !== "string" || config.command.trim() === "")
    throw invalid("A launch needs a command: the program that the host will start.");
  refuseUnshown(config);
  const { command, args = [], cwd, env = {}, envFile, remote, sends = [] } = config;
  if (!areStrings(args)) throw invalid("A launch's args must be a list of strings, one for each argument.");
  if (!areStrings(sends)) throw invalid("A launch's sends must be a list of names, or left out.");
  for (const [name, path] of Object.entries({ cwd, envFile }))
    if (path !== undefined && typeof path !== "string")
      throw invalid(`A launch's ${name} must be a string, or left out.`);
  if (remote !== undefined && (remote !== true || !parseUrl(command) || args.length > 0 || cwd || envFile))
    throw invalid("With remote: true, a launch has a URL as its command, and no args, cwd or envFile.");
  if (!isRecord(env)) throw invalid("A launch's env must be an object, or left out.");
  for (const [name, value] of Object.entries(env)) {
    if (value !== undefined && typeof value !== "string")
      throw invalid(`The variable ${quoted(name)} must be a string. Put its value in quotes.`);
  }
  const launch = {
    command,
    args,
    // Spread, since `process.env` is not a plain object.
    env: { ...env },
    ...(remote ? { remote } : { cwd: folderOf(cwd) }),
    ...(envFile && { envFile: folderOf(envFile) }),
    ...(sends.length > 0 && { sends: [...new Set(sends)].sort() }),
  };
  return JSON.parse(writeCanonical(launch, LIMITS));
}

const areStrings = (list: unknown): boolean =>
  Array.isArray(list) && list.every((one) => typeof one === "string");

/** A host hands the same object to its transport, where a member such as `shell` changes what runs. */
function refuseUnshown(config: Record<string, unknown>): void {
  const unshown = Object.keys(config).find(
    (name) => !SHOWN.includes(name) && !HARMLESS.includes(name) && config[name] !== undefined,
  );
  if (unshown !== undefined)
    throw invalid(
      `A launch cannot show ${quoted(unshown)}, so a yes would not cover it. Leave it out. A launch takes ${SHOWN.join(", ")}.`,
    );
}

/** A process inherits the host's folder, so `node server.js` with no `cwd` differs from project to project too. */
function folderOf(cwd: string | undefined): string | undefined {
  if (cwd && ABSOLUTE.test(cwd)) return cwd;
  const own = (globalThis as Runtime).process?.cwd?.();
  if (own === undefined) return cwd;
  // Dot segments stay: what they mean depends on the links on disk.
  return cwd && cwd !== "." ? `${own}/${cwd}` : own;
}

const quote = (word: string): string =>
  /^[^\s"'`$&|;<>()]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** For a person to read. It is never run, and never parsed. */
export function commandLine({ command, args, cwd }: Launch): string {
  return [command, ...args].map(quote).join(" ") + (cwd === undefined ? "" : ` (in ${cwd})`);
}
