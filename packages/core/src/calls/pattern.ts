// A server's pattern can keep a backtracking engine busy for years. RE2 does not backtrack, but its port (re2js)
// would double this package, and it has no lookaheads, which many schemas use. So each part of a pattern
// maps the set of places where it may start to the set where it may end. The native engine tests one character.

type Places = Set<number>;
type Part = (starts: Places) => Places;

const TOKEN =
  /\\[pPu]\{[^}]*\}|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\c?.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|:))?|(?:[*+?]|\{\d+,?\d*\})\??|./gsu;
const QUANTIFIER = /^(?:[*+?]|\{(\d+)(,?)(\d*)\})/;
const BACKREFERENCE = /^\\[1-9k]/;
const MAX_STEPS = 200_000;
const MAX_PATTERN_CHARS = 2000;

/** `matches` is absent if the pattern is broken or very long, has a backreference, or takes too many steps. */
export function testPattern(pattern: string, text: string): { matches?: boolean; steps: number } {
  if (pattern.length > MAX_PATTERN_CHARS) return { steps: 0 };
  const tokens = pattern.match(TOKEN) ?? [];
  const flags = compiles(pattern, "u") ? "uy" : "y";
  let next = 0;
  let steps = pattern.length;

  const spend = (places: Places): Places => {
    steps += places.size + 1;
    if (steps > MAX_STEPS) throw new RangeError("The pattern takes too many steps.");
    return places;
  };
  const everywhere = (): Places => spend(new Set(Array(Math.min(text.length, MAX_STEPS) + 1).keys()));

  const character = (source: string): Part => {
    const native = new RegExp(source, flags);
    return (starts) => {
      const ends: Places = new Set();
      for (const start of spend(starts)) {
        native.lastIndex = start;
        if (native.test(text)) ends.add(native.lastIndex);
      }
      return ends;
    };
  };

  const repeat = (part: Part, [token, from, comma, to]: RegExpExecArray): Part => {
    const least = Number(from ?? token === "+");
    const most = token === "?" ? 1 : comma === "" ? least : Number(to || Number.POSITIVE_INFINITY);
    return (starts) => {
      let fresh = starts;
      for (let count = 0; count < least && fresh.size > 0; count++) fresh = part(spend(fresh));
      const ends = new Set(spend(fresh));
      for (let count = least; count < most && fresh.size > 0; count++) {
        fresh = new Set([...part(fresh)].filter((end) => !ends.has(end)));
        for (const end of fresh) ends.add(end);
      }
      return ends;
    };
  };

  const group = (opening: string): Part => {
    const inner = alternatives();
    next++;
    const [, behind, sign] = /^\(\?(<?)([=!])$/.exec(opening) ?? [];
    if (!sign) return inner;
    const holds = (place: number): boolean =>
      behind ? inner(everywhere()).has(place) : inner(new Set([place])).size > 0;
    return (starts) => new Set([...starts].filter((place) => holds(place) === (sign === "=")));
  };

  const alternatives = (): Part => {
    let parts: Part[] = [];
    const branches = [parts];
    for (let token = tokens[next]; token !== undefined && token !== ")"; token = tokens[next]) {
      next++;
      const quantifier = QUANTIFIER.exec(token);
      if (token === "|") {
        parts = [];
        branches.push(parts);
      } else if (quantifier) parts.push(repeat(parts.pop() as Part, quantifier));
      else parts.push(token.startsWith("(") ? group(token) : character(token));
    }
    return (starts) =>
      new Set(
        branches.flatMap((branch) => [...spend(branch.reduce((places, part) => part(places), starts))]),
      );
  };

  try {
    if (!compiles(pattern, flags) || tokens.some((token) => BACKREFERENCE.test(token))) return { steps };
    const matches = alternatives()(everywhere()).size > 0;
    return { matches, steps };
  } catch {
    return { steps };
  }
}

/** Many a pattern was written for an engine that lacks the `u` flag's strictness. */
function compiles(pattern: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}
