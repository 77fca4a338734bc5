import { copy } from "../json/value.ts";

type Posted = { id: string };

/** A list of prompts as hosts get it. What they get is copied, so nothing that they do to it counts. */
export type Board<Prompt> = {
  /** Returns whether the list has changed. */
  post(prompts: Prompt[]): boolean;
  /** The same array until the list changes, as React's stores require, or until a caller has altered it. */
  read(): Prompt[];
};

/**
 * A React host that sorts the array as it renders would render again for each fresh one, until React throws.
 * So after this many fresh arrays of one list, the last is put back in order instead.
 */
const MAX_FRESH_ARRAYS = 20;

export function createBoard<Prompt extends Posted>(): Board<Prompt> {
  let posted: Prompt[] = [];
  let copies = new Map<string, Prompt>();
  let handedOut: Prompt[] | undefined;
  let freshArrays = 0;

  return {
    post(prompts) {
      const isSame = prompts.length === posted.length && prompts.every(({ id }, at) => id === posted[at]?.id);
      posted = prompts;
      if (isSame) return false;
      [handedOut, freshArrays] = [undefined, 0];
      copies = new Map(prompts.flatMap(({ id }) => (copies.has(id) ? [[id, copies.get(id) as Prompt]] : [])));
      return true;
    },
    read() {
      const isIntact =
        handedOut?.length === posted.length &&
        posted.every(({ id }, at) => handedOut?.[at] === copies.get(id));
      if (handedOut && isIntact) return handedOut;
      for (const prompt of posted) if (!copies.has(prompt.id)) copies.set(prompt.id, copy(prompt));
      const inOrder = posted.map(({ id }) => copies.get(id) as Prompt);
      if (handedOut && ++freshArrays > MAX_FRESH_ARRAYS && Object.isExtensible(handedOut))
        handedOut.splice(0, Infinity, ...inOrder);
      else handedOut = inOrder;
      return handedOut;
    },
  };
}
