const TOKEN =
  /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?|(?:[*+?]|\{[\d,]+\})\??|./gsu;
const QUANTIFIER = /^(?:[*+?]|\{(\d+)(,?)(\d*)\})/;

/** How many ways there are through the alternatives of a group that have ended, and through the one being read. */
type Ways = { ended: number; current: number };

/**
 * An upper bound on the steps that a backtracking engine takes to test a pattern on a text of this length.
 * It counts every way through the pattern, as if each could be tried. A pattern that does not compile has no bound.
 */
export function backtrackingBound(pattern: string, length: number): number {
  try {
    new RegExp(pattern, "u");
  } catch {
    return Number.POSITIVE_INFINITY;
  }
  const outer: Ways[] = [];
  let group: Ways = { ended: 0, current: 1 };
  /** The ways through the last atom, which a quantifier may yet multiply. */
  let atom = 1;
  let pieces = 0;
  let isAnchored = pattern.startsWith("^");

  for (const [token] of pattern.matchAll(TOKEN)) {
    pieces++;
    const quantifier = QUANTIFIER.exec(token);
    if (quantifier) {
      const [least, most] = repeatsOf(quantifier, length);
      atom = (most - least + 1) * atom ** most;
      // Even what matches nothing is repeated its least number of times.
      if (least > 1) pieces *= least;
      continue;
    }
    group.current *= atom;
    atom = 1;
    if (token === "|") {
      group = { ended: group.ended + group.current, current: 1 };
      isAnchored &&= outer.length > 0;
    } else if (token.startsWith("(")) {
      outer.push(group);
      group = { ended: 0, current: 1 };
    } else if (token === ")") {
      atom = group.ended + group.current;
      group = outer.pop() ?? group;
    }
  }
  const starts = isAnchored ? 1 : length + 1;
  return starts * (group.ended + group.current * atom) * (length + pieces);
}

function repeatsOf([token, from, comma, to]: RegExpExecArray, length: number): [number, number] {
  const least = from === undefined ? Number(token === "+") : Number(from);
  const most = token === "?" ? 1 : from !== undefined && !comma ? least : to ? Number(to) : least + length;
  // Past its least, each repeat must take a character.
  return [least, Math.min(most, least + length)];
}
