import { RIGHT_TO_LEFT_LETTER } from "./direction.ts";
import { INDIC, JOINING, NEUTRALS, UNSPACED } from "./scripts.ts";
import type { Span } from "./types.ts";

/*
 * People who type an invisible character all day also type it twice, or beside a space, and cannot see that they
 * did. A few such slips in a text of their script carry no message. Where there are more, none is excused.
 */
const MAX_SLIPS = 3;
const LETTERS_FOR_EACH = 3;

type Habit = { slip: RegExp; letters: RegExp };

const ALONE = String.raw`(?!\p{DI})`;
const letterOf = (scripts: string): string => String.raw`(?:(?=[\p{L}\p{M}])${ALONE}[${scripts}])`;

function habit(letter: string, typed: string, gap: string, longest = 2): Habit {
  const run = `(?:${typed}){1,${longest}}${ALONE}`;
  const besideLetter = `(?=${run})(?<=${letter}${gap})${run}|${run}(?=${gap}${letter})`;
  return {
    slip: new RegExp(besideLetter, "uy"),
    letters: new RegExp(letter, "gu"),
  };
}

const HABITS = [
  habit(letterOf(UNSPACED), "\u200B", NEUTRALS, 4),
  habit(letterOf(JOINING + INDIC), "\u200C|\u200D", NEUTRALS),
  habit(RIGHT_TO_LEFT_LETTER, "[\u061C\u200E\u200F]", ".{0,40}"),
];

function hasLetters(text: string, { letters }: Habit, count: number): boolean {
  const found = text.matchAll(letters);
  for (let seen = 0; seen < count; seen++) if (found.next().done) return false;
  return true;
}

/** Among the inkless runs that no script needs where they stand, those that its typists leave by accident. */
export function findSlips(text: string, unneeded: Span[]): Span[] {
  const slips: { span: Span; habit: Habit }[] = [];
  for (const span of unneeded) {
    const habit = HABITS.find(({ slip }) => {
      slip.lastIndex = span.start;
      return slip.test(text) && slip.lastIndex === span.end;
    });
    if (habit && slips.push({ span, habit }) > MAX_SLIPS) return [];
  }
  const characters = slips.reduce((total, { span }) => total + span.end - span.start, 0);
  return slips
    .filter(({ habit }) => hasLetters(text, habit, characters * LETTERS_FOR_EACH))
    .map(({ span }) => ({ ...span, severity: "note" }));
}
