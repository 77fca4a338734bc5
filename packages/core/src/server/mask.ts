// The one masker, for all that is stored, logged or printed. A command line has no grammar for secrets, so
// it keeps what is known to be harmless and masks the rest. Masking twice changes nothing.

import { replaceWords, splitLine } from "./command/line.ts";
import { placeOfServer, runsAnother, SCRIPT } from "./command/what-runs.ts";
import { parseUrl } from "./parse-url.ts";
import { namesSecret, wordsOf } from "./secret-names.ts";
import { HIDDEN, looksRandom } from "./secret-path.ts";

const MASKED = /^(?:\u2026|\u2022{4})$/;
const PLACEHOLDER =
  /^(?:(?:Bearer|Basic|Token) )?(?:\$\{[\w:./]+\}|\$\{input:[\w.-]+\}|\{env:\w+\}|\$[A-Z_][A-Z\d_]*|%[A-Z_]+%)$/;
const COMMON_WORD =
  /^(?:true|false|yes|no|on|off|run|exec|dlx|start|serve|server|mcp|stdio|sse|http|localhost|\/c|[|&;<>.~-]{1,2}|)$/i;

const FLAG = /^(?:--[a-z][a-zA-Z]*\d?(?:[._-][a-zA-Z]+\d?)*|-[a-zA-Z]|-[a-oq-zA-OQ-Z][a-zA-Z]{1,3})$/;
/** After one dash, any other long word may be a letter with its value attached, as in `-pSECRET`. */
const ONE_DASH_FLAG = /^-(?:port|config|stdio|transport|classpath|Command|NoProfile|ExecutionPolicy)$/i;
const ASSIGNMENT = /^(-{0,2}[a-zA-Z_][\w.-]{0,63})(=(?!=)|: |:(?=\$))(.+)$/s;
const VARIABLE = /^[A-Z]+(?:_[A-Z]+)+$/;

const URL_START = /^[a-z][a-z\d+.:-]{0,30}:\/\//i;
/** What may hold a colon in a host or a path: a placeholder, or an IPv6 address. */
const BRACKETED = /\$?\{[\w:.-]+\}|\$\w+|\[[\da-f:.]+\]/gi;
/** After a colon comes a port. Anything else is the start of a password that was cut off from its host. */
const HOST = /^[\p{L}\p{M}\p{N}_.-]*(?::\d*)?$/u;
/** An `@` that starts a scope, or a package's version. Any other may follow a login. */
const SCOPE_OR_VERSION = /(?<=^|[\\/:]|\.git)@|@(?:latest|main|sha256:|[~^v]?\d+(?:\.\d+){0,2}(?![\d.]))/g;
const NAMES_NEXT_SEGMENT = /^(?:(?:api|access|auth) ?)?(?:token|key|secret|password)$/;
const PATH_START = /^(?:(?:\.{0,2}|~|[a-z]:|\$\{[\w:]+\})[\\/])/i;
/** A word after a space must look like the rest of a folder's name, and not like an argument. */
const PATH = /^[^\s=?&;|"']+(?: (?:\p{L}+|\(x86\)|\d{1,4})(?:[\\/.][^\s=?&;|"']*)?)*$/u;
/** A colon may follow a drive, or part two paths or a volume's mode. Otherwise it gives a value, as in `/p:VALUE`. */
const COLON_AND_VALUE = /:(?![\\/~.]|[a-z]:[\\/]|(?:r[ow]|z|cached)(?:,\w+)?$)/i;
const RELATIVE_PATH = /^[a-z._-]+(?:\/[a-z._-]+)+\/?$/;
const DATA_FILE = /\.(?:json[c5l]?|ya?ml|toml|ini|conf|env|md|txt|csv|db|sqlite3?|pem|log)$/i;
const PACKAGE =
  /^(?:@[a-z\d][\w.-]*\/[\w.-]+|[a-z][a-z\d.-]*(?=@|==))(?:(?:@|==)(?:latest|[~^v]?\d+\.[\w.-]+))?$/;
const NAMED_PACKAGE = /^--(?:package|from|spec)=[\w./-]+(?:(?:@|==)[\w.~^-]+)?$/;
const NAMES_PLACE = /(?:path|file|dir|directory|folder|root|home|config|package)s?$/;
const NUMBER = /^\d{1,5}(?:[.:]\d{1,5})*$/;
const COUNTS = /^p$|\b(?:port|host|python|timeout|limit|max|size|retries)\b/;

const mayHoldLogin = (text: string): boolean => text.replace(SCOPE_OR_VERSION, "").includes("@");

/** Whether a segment of a URL's path, or a key of its query, is only a name. */
function isName(text: string): boolean {
  const plain = text.replace(BRACKETED, "").replace(/%40/g, "@");
  const isMixed = /^[a-z\d]{8,}$/i.test(plain) && /\d[a-z].*\d[a-z]/i.test(plain);
  return !/[=;&\s]|:.|%3[ABD]/i.test(plain) && !mayHoldLogin(plain) && !looksRandom(text) && !isMixed;
}

function maskUrl(url: string, mask: string): string {
  const [scheme = ""] = URL_START.exec(url) ?? [];
  // Where the URL is valid, the host that is shown must be the one that is reached, whatever follows it.
  // Otherwise its password may hold a slash or a question mark that nobody escaped.
  const login = parseUrl(url) ? /^[^/?#\\]*@/ : /^.*@/s;
  const rest = url.slice(scheme.length).replace(login, "");
  const [, host = "", path = "", query = ""] = /^([^/?#]*)([^?#]*)(\?[^#]*)?/s.exec(rest) ?? [];
  if (!HOST.test(host.replace(BRACKETED, ""))) return scheme + mask;
  const maskPart = (text: string): string => (MASKED.test(text) || PLACEHOLDER.test(text) ? text : mask);
  const pairs = query.replace(/(?<=^\?|&)(?:([^&=]*)=)?([^&]*)/g, (pair, key, value) =>
    // A key with no value may itself be the secret, and what seems a value may be its base64 padding.
    key && !/^(?:=|%3D)?$/.test(value) && isName(key) ? `${key}=${maskPart(value)}` : maskPart(pair),
  );
  // Here an `@` starts a branch or a commit, unless it may follow a login.
  const hasRevision = /^git\+/i.test(scheme) && host.includes(".") && !(host + path).includes(":");
  const segments = path.split("/").map((segment, index, all) => {
    const isValue = NAMES_NEXT_SEGMENT.test(wordsOf(all[index - 1] ?? "")) && !COMMON_WORD.test(segment);
    const parts = hasRevision ? segment.split("@") : [segment];
    return parts.map((part) => (isName(part) && !isValue ? part : maskPart(part))).join("@");
  });
  return scheme + host + segments.join("/") + pairs;
}

function isPath(text: string): boolean {
  // One key in 64 that is written in base64 begins with a slash.
  if (/^[A-Za-z\d+/]{20,}$/.test(text) && /\+|[A-Za-z\d]{12}/.test(text) && looksRandom(text)) return false;
  if (COLON_AND_VALUE.test(text.replace(BRACKETED, "/"))) return false;
  const isNamedFile =
    (SCRIPT.test(text) || DATA_FILE.test(text)) && !/:|^\S+ /.test(text) && !mayHoldLogin(text);
  return PATH.test(text) && (PATH_START.test(text) || RELATIVE_PATH.test(text) || isNamedFile);
}

/** The value of a variable, a header or a flag. `name` is empty for an argument that follows no flag. */
export function maskValue(name: string, value: string, mask = HIDDEN): string {
  if (value === "" || MASKED.test(value) || PLACEHOLDER.test(value)) return value;
  if (namesSecret(name)) return mask;
  if (URL_START.test(value)) return maskUrl(value, mask);
  // A variable is where a password belongs, and `scott/tiger` or `summer@2024.x` may well be one.
  const mayBeLogin = /^[^-]/.test(name) && !NAMES_PLACE.test(wordsOf(name));
  if (mayBeLogin && (PACKAGE.test(value) || (RELATIVE_PATH.test(value) && !PATH_START.test(value))))
    return mask;
  const isHarmless =
    COMMON_WORD.test(value) ||
    PACKAGE.test(value) ||
    isPath(value) ||
    (NUMBER.test(value) && COUNTS.test(wordsOf(name))) ||
    (VARIABLE.test(value) && /^(?:-e|--env)$/.test(name));
  return isHarmless ? value : mask;
}

/** A program and its arguments. */
export function maskArguments(argv: string[], mask = HIDDEN): string[] {
  return maskWords(argv, mask, 0);
}

/** A script may hand a script to a shell in turn. Past this depth it is masked whole. */
const MAX_DEPTH = 3;

function maskWords(argv: string[], mask: string, depth: number): string[] {
  const start = Math.max(
    0,
    argv.findIndex((word) => !/^\w+=/.test(word)),
  );
  const server = start + (placeOfServer(argv.slice(start)) ?? 0);
  const isFlag = (word = ""): boolean => FLAG.test(word) || ONE_DASH_FLAG.test(word);

  return argv.map((word, index) => {
    const flag = isFlag(argv[index - 1]) ? (argv[index - 1] as string) : "";
    if (namesSecret(flag) && !(word.startsWith("--") && isFlag(word))) return maskValue(flag, word, mask);
    if (isFlag(word)) return word;

    const [, name, sign, value] = ASSIGNMENT.exec(word) ?? [];
    const isNamed = name && !looksRandom(name) && (!name.startsWith("-") || isFlag(name));
    const isScript = /\s/.test(word) && (index === 0 || /^(?:-\w?|\/)c$/i.test(argv[index - 1] ?? ""));
    const isPackage = index === server && NAMED_PACKAGE.test(word);
    if (isNamed && value && !isScript) return isPackage ? word : name + sign + maskValue(name, value, mask);

    const isProgram = index === start || index === server || (runsAnother(word) && /^[\w.-]+$/.test(word));
    const hasLogin = word.includes(":") && mayHoldLogin(word);
    if (isProgram && !hasLogin && !/\s|:\/\/|[?{"]|(?<![<>=~])=(?!=)/.test(word)) return word;
    const masked = maskValue(flag, word, mask);
    if (masked !== mask) return masked;
    const [first = "", second] = splitLine(word);
    if (second !== undefined && depth < MAX_DEPTH && (isScript || runsAnother(first)))
      return maskLine(word, mask, depth + 1);
    return /^-[a-zA-Z]/.test(word) ? word.slice(0, 2) + mask : mask;
  });
}

const maskLine = (line: string, mask: string, depth: number): string =>
  replaceWords(line, maskWords(splitLine(line), mask, depth));

/** A URL or a command line. */
export function maskOrigin(origin: string): string {
  // A launch's origin comes masked, and a mask of its own would read as a second kind of secret.
  return maskLine(origin, origin.includes(BULLETS) ? BULLETS : HIDDEN, 0);
}

/** In a launch, an ellipsis would read as if the command had been cut short. */
export const BULLETS = "\u2022".repeat(4);

/** Prose, such as an error's message, in which only the URLs can be told from the words. */
export function maskUrls(text: string): string {
  return text.replace(/\b[a-z][a-z\d+.-]{0,30}:\/\/[^\s"<>]*[^\s"'<>.,:;)]/gi, (url) => maskUrl(url, HIDDEN));
}

/** A shorter value would match ordinary words. */
const MIN_ECHOED_CHARS = 8;

/** Returns a masker for what a program prints, which may repeat a secret that it was started with. */
export function maskerOfOutput(
  argv: string[],
  env: Record<string, string | undefined>,
): (text: string) => string {
  const inArguments = maskArguments(argv).flatMap((masked, index) => {
    const word = argv[index] as string;
    return masked === word ? [] : word.slice(masked.endsWith(HIDDEN) ? masked.indexOf(HIDDEN) : 0);
  });
  const inVariables = Object.entries(env).flatMap(([name, value = ""]) =>
    (namesSecret(name) || looksRandom(value)) && maskValue(name, value) !== value ? value : [],
  );
  const secrets = [...inArguments, ...inVariables]
    .flatMap((secret) => [secret, secret.replace(/^\w+ /, "")])
    .filter(({ length }) => length >= MIN_ECHOED_CHARS);
  return (text) => secrets.reduce((masked, secret) => masked.replaceAll(secret, HIDDEN), text);
}
