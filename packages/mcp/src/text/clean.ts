import type { ConcealmentKind, Finding } from "@notdef/core";
import type { Fields } from "../wire/message.ts";
import { exposeBlob } from "./blobs.ts";
import { findCodes, NO_CODES } from "./codes.ts";
import type { Run } from "./hidden.ts";
import { firstToGo, type Removal, remove } from "./remove.ts";
import { createReport } from "./report.ts";
import { type Level, sortHidden } from "./sort.ts";
import { eachString, KEYS_COLLIDE, type Place, rewrite } from "./walk.ts";

export type Cleaned = {
  /** Absent if the message has no clean form. */
  fields?: Fields;
  /** All that is hidden, whether it was removed or not. */
  findings: Finding[];
  /** How many code points of each kind had to go. */
  removed: ReadonlyMap<ConcealmentKind, number>;
};

/** Enough for each order of removal, and for what a few of those bring to light. */
const MAX_PASSES = 12;
/** Bounds the time and memory that one message can take. */
const MAX_RUNS = 2 ** 20;

const NOT_ASCII_TEXT = /[^\n -~]/;
const MAY_BE_PADDING = /[\n ]{5}/;
const NOTHING: Cleaned["removed"] = new Map();
const TOO_DENSE = Symbol("too dense");

/** What a look at each string can tell. Most results end here, which the benchmark of a call depends on. */
function survey(fields: Fields): { unusual: string[]; isPlain: boolean } {
  const unusual: string[] = [];
  let isPlain = true;
  eachString(fields, (text) => {
    if (NOT_ASCII_TEXT.test(text)) unusual.push(text);
    else if (text === "blob" || MAY_BE_PADDING.test(text)) isPlain = false;
  });
  return { unusual, isPlain: isPlain && unusual.length === 0 };
}

/**
 * Takes out of every key and string what the level does not let through, until none of it is left.
 * `removal` is asked only once there is something to remove.
 */
export function clean(received: Fields, level: Level, removal: () => Removal): Cleaned {
  const { unusual, isPlain } = survey(received);
  return isPlain
    ? { fields: received, findings: [], removed: NOTHING }
    : cleanAll(received, unusual, level, removal);
}

function cleanAll(received: Fields, found: string[], level: Level, removal: () => Removal): Cleaned {
  let unusual = found;
  const removed = createReport();
  let passed = createReport();
  let codes = NO_CODES;
  let runCount = 0;

  function cleanText(text: string, place: Place): string {
    const runs: Run[] = [];
    const notePassed = passed.about(text, place);
    sortHidden(text, level, codes, (run, isRemoved) => {
      if (!isRemoved) notePassed(run);
      else if (runCount + runs.push(run) > MAX_RUNS) {
        runs.forEach(removed.about(text, place));
        throw TOO_DENSE;
      }
    });
    if (runs.length === 0) return text;
    const going = firstToGo(text, runs, removal());
    runCount += going.length;
    going.forEach(removed.about(text, place));
    return remove(text, going, removal());
  }

  const outcome = (fields?: Fields): Cleaned => ({
    fields,
    findings: [...removed.findings(), ...passed.findings()],
    removed: removed.counts,
  });

  let fields = received;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    codes = findCodes(unusual, codes);
    passed = createReport();
    let next: ReturnType<typeof rewrite>;
    try {
      next = rewrite(fields, { object: (object) => exposeBlob(object, level), text: cleanText });
    } catch (error) {
      if (error === TOO_DENSE) break;
      throw error;
    }
    if (level === "keep") return outcome(received);
    if (next === fields) return outcome(fields);
    if (next === KEYS_COLLIDE) break;
    fields = next;
    unusual = survey(fields).unusual;
  }
  return outcome();
}
