// From an entry as written to what is really started or reached, as its host would do it.
import { readFileSync, statSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { parseEnv } from "node:util";
import type { LaunchConfig } from "@notdef/core";
import { type Definition, EntryFault, type Values } from "../config/definition.ts";
import { fill, type Placeholder, placeholdersIn, type Template } from "../config/placeholders.ts";
import { writtenValues } from "../config/written.ts";
import { filePath } from "../options/values.ts";
import { printable } from "../terminal/printable.ts";
import type { Address, LoginOptions, UrlAddress } from "../wire/address.ts";

/** Where an entry's relative paths start from. */
export type Folders = { project: string; file: string };

export type Resolved = {
  address: Address;
  /** What the person is asked to allow. */
  launch: LaunchConfig;
  /** The variables and files that it names, and that are not there. */
  missing: string[];
};

const MAX_FILE_BYTES = 2 ** 20;

/** What a program needs to run and to fetch its packages. Any other variable must be named by the entry. */
const PASSED_DOWN = new RegExp(
  `^(?:${[
    "PATH|HOME|USER|LOGNAME|SHELL|TERM|LANG|LC_\\w+|TZ|TMPDIR|DISPLAY|XDG_\\w+_(?:HOME|DIR|DIRS)",
    "PATHEXT|COMSPEC|SYSTEM(?:ROOT|DRIVE)|WINDIR|(?:LOCAL)?APPDATA|PROGRAM(?:FILES.*|DATA)|PROCESSOR_ARCHITECTURE",
    "USER(?:NAME|PROFILE)|HOME(?:DRIVE|PATH)|TE?MP",
    "(?:HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|\\w+_CA_BUNDLE",
    "NPM_CONFIG_(?:REGISTRY|CACHE|USERCONFIG)|(?:UV|PIP)_(?:CACHE_DIR|INDEX_URL|DEFAULT_INDEX)|DOCKER_(?:HOST|CONTEXT)",
    "(?:JAVA|VOLTA|PNPM)_HOME|(?:DOTNET|PYENV)_ROOT|(?:ASDF|MISE)_DATA_DIR|VIRTUAL_ENV",
  ].join("|")})$`,
  "i",
);

/** A desktop host's PATH is bare, so `node` and `npx` are also looked for beside this process's own program. */
export function withNodeOnPath(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [name]: [env[name], dirname(process.execPath)].filter(Boolean).join(delimiter) };
}

/** A pipe or a device would never end. */
function readSmallFile(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isFile() && stats.size <= MAX_FILE_BYTES) return new TextDecoder().decode(readFileSync(path));
  throw new EntryFault(`It reads ${printable(path)}, which is no ordinary file of up to 1 MiB.`);
}

// Neither error quotes its input, which may hold a secret.

export function remoteAddress(url: string, headers: [string, string][], login: LoginOptions): UrlAddress {
  if (!/^https?:\/\//i.test(url) || !URL.parse(url))
    throw new EntryFault("Its address is not a whole one that starts with http:// or https://.");
  // A whole header may stand where its name belongs, so such a name is not repeated.
  if (headers.some(([name]) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name)))
    throw new EntryFault(
      "One of its headers has a name that HTTP does not allow. Give name and value apart.",
    );
  const [bad] = headers.find(([, value]) => /[^\t -~]/.test(value)) ?? [];
  if (bad !== undefined) throw new EntryFault(`Its header "${printable(bad)}" is not in printable ASCII.`);
  return { type: "url", url: new URL(url), headers, login };
}

export function resolveEntry(
  name: string,
  definition: Definition,
  folders: Folders,
  login: LoginOptions,
): Resolved {
  const missing = new Set<string>();

  function lookUp(source: string, value: string | undefined): string | undefined {
    if (value === undefined) missing.add(source);
    return value;
  }
  function valueFor({ text, variable = "", fallback, file, editor, isInput }: Placeholder): string {
    if (editor) return editor(folders.project);
    if (file) return lookUp(file, readSmallFile(resolve(folders.file, filePath(file))))?.trim() ?? "";
    if (isInput && process.env[variable] === undefined)
      throw new EntryFault(`It needs ${printable(text)}, which its host fills in. Here, set ${variable}.`);
    if (fallback && !process.env[variable]) return fallback;
    return lookUp(variable, process.env[variable]) ?? fallback ?? text;
  }
  const expand = (template: Template): string => fill(template, valueFor);
  const expandAll = (values: Values): [string, string][] =>
    [...values].map(([key, value]) => [key, expand(value)]);
  // Whether a variable is set today must not decide what was allowed.
  const sendsOf = (templates: Template[]): string[] => [
    ...new Set(templates.flatMap(placeholdersIn).flatMap(({ variable, file }) => variable ?? file ?? [])),
  ];

  const { env, others } = definition;
  if (others.has("headersHelper"))
    throw new EntryFault('It needs its "headersHelper", which only its host runs.');
  if (definition.type === "url") {
    const { url, headers, isSse } = definition;
    const address = remoteAddress(expand(url), expandAll(headers), login);
    const sends = sendsOf([url, ...headers.values()]);
    return {
      address: isSse ? { ...address, transport: "sse" } : address,
      launch: { remote: true, command: address.url.href, env: writtenValues(headers), sends, label: name },
      missing: [...missing],
    };
  }

  const [command = "", ...args] = definition.argv.map(expand);
  const [cwd = ".", envFile] = ["cwd", "envFile"]
    .map((key) => others.get(key))
    .map((value) => value && expand(value));
  const folder = resolve(folders.project, cwd);
  const fromFile = envFile
    ? parseEnv(lookUp(envFile, readSmallFile(resolve(folders.project, envFile))) ?? "")
    : {};
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([key]) => PASSED_DOWN.test(key)));
  const whole = withNodeOnPath({ ...inherited, ...fromFile, ...Object.fromEntries(expandAll(env)) });
  const sends = sendsOf([...definition.argv, ...env.values()]);
  return {
    address: { type: "command", argv: [command, ...args], cwd: folder, env: whole, name },
    // The file's own values are shown, since they came with the project and may change what runs.
    launch: {
      command,
      args,
      cwd: folder,
      envFile,
      env: { ...fromFile, ...writtenValues(env) },
      sends,
      label: name,
    },
    missing: [...missing],
  };
}
