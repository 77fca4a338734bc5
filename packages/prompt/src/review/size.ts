import type { Item } from "@notdef/core";
import { isAlarm } from "@notdef/core/internal";

// Guesses at the default type size. They need only tell three screens from six.
const SCREEN_PX = 800;
const CARD_PX = 140;
const FINDING_PX = 110;
const CHANGE_PX = 80;
const PX_PER_CHAR = 0.2;
const PX_PER_OBJECT = 38;
const PX_PER_LINE_FEED = 14;

/** About how tall an item's card is. */
export function cardHeight({ canonical, findings, changes }: Item): number {
  const shown =
    changes.length > 0 ? changes.map(({ before = "", after = "" }) => before + after) : [canonical];
  const text = shown.join("");
  const objects = text.split("{").length - 1;
  const lineFeeds = text.split("\\n").length - 1;
  return (
    CARD_PX +
    (findings.some(isAlarm) ? FINDING_PX : 0) +
    changes.length * CHANGE_PX +
    text.length * PX_PER_CHAR +
    Math.max(0, objects - 2) * PX_PER_OBJECT +
    lineFeeds * PX_PER_LINE_FEED
  );
}

export function fitsIn(screens: number, items: Item[]): boolean {
  let room = screens * SCREEN_PX;
  return items.every((item) => {
    room -= cardHeight(item);
    return room >= 0;
  });
}
