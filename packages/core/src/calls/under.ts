// notdef does not know how a server reads a path, so it never resolves one. A value is under a folder
// only if it starts with that folder's very text, and the rest means one thing to every reader.

const URL_ROOT = /^(?:[a-z][a-z\d+.-]*:\/\/(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?=\/|$)|file:\/\/(?=\/))/i;
const DRIVE = /^[a-z]:(?=[\\/])/i;

/** Separators, their lookalikes, escapes and controls. Windows drops a final dot or space, and Tomcat reads `..;` as `..`. */
const DOUBTFUL_ANYWHERE = /[\\/%\p{C}\u2044\u2215\u2216\u29F5\u29F8]|^$|^\.\.|^\s|[.\s]$/u;
/** What a shell, a glob or a list of paths would expand or split at, and the names of Windows's devices. */
const DOUBTFUL_BELOW = /[$`*?{}<>|&;:"']|,$|\s~$|^(?:con|prn|aux|nul|com\d|lpt\d)$/i;
const DOUBTFUL_QUERY = /[\\%\s\p{C}]|\.\./u;

type Location = { root: string; separator: string; segments: string[] };

function locate(text: string, { mayHaveQuery }: { mayHaveQuery: boolean }): Location | undefined {
  let path = text;
  const queryAt = text.includes("://") ? text.search(/[?#]/) : -1;
  if (queryAt >= 0) {
    if (!mayHaveQuery || DOUBTFUL_QUERY.test(text.slice(queryAt))) return undefined;
    path = text.slice(0, queryAt);
  }
  const drive = DRIVE.exec(path)?.[0];
  const root = URL_ROOT.exec(path)?.[0] ?? drive ?? (queryAt < 0 && path.startsWith("/") ? "" : undefined);
  if (root === undefined) return undefined;

  const separator = root === drive ? path.charAt(root.length) : "/";
  const segments = path.slice(root.length).split(separator).slice(1);
  if (segments.at(-1) === "") segments.pop();
  return segments.some((segment) => isDoubtful(segment, DOUBTFUL_ANYWHERE))
    ? undefined
    : { root, separator, segments };
}

/** Some systems fold a full-width dot or slash into the plain one. */
function isDoubtful(segment: string, doubt: RegExp): boolean {
  return doubt.test(segment.normalize("NFKC"));
}

/** Whether a value is an absolute path or a URL that is `folder` or lies in it, beyond doubt. */
export function isUnder(value: unknown, folder: string): boolean {
  if (typeof value !== "string") return false;
  const outer = locate(folder, { mayHaveQuery: false });
  const inner = locate(value, { mayHaveQuery: true });
  if (!outer || !inner || outer.root !== inner.root || outer.separator !== inner.separator) return false;
  return (
    outer.segments.every((segment, index) => segment === inner.segments[index]) &&
    !inner.segments.slice(outer.segments.length).some((segment) => isDoubtful(segment, DOUBTFUL_BELOW))
  );
}
