import { copy } from "../json/value.ts";

type Posted = { id: string };

/** A list of prompts as hosts get it. What they get is copied, so nothing that they do to it counts. */
export type Board<Prompt> = {
  /** Returns whether the list has changed. */
  post(prompts: Prompt[]): boolean;
  /** The same array until the list changes, as React's stores require, or until a caller has altered it. */
  read(): Prompt[];
};

export function createBoard<Prompt extends Posted>(): Board<Prompt> {
  let posted: Prompt[] = [];
  let copies = new Map<string, Prompt>();
  let handedOut: Prompt[] | undefined;

  return {
    post(prompts) {
      const isSame = prompts.length === posted.length && prompts.every(({ id }, at) => id === posted[at]?.id);
      posted = prompts;
      if (isSame) return false;
      handedOut = undefined;
      copies = new Map(prompts.flatMap(({ id }) => (copies.has(id) ? [[id, copies.get(id) as Prompt]] : [])));
      return true;
    },
    read() {
      const isIntact =
        handedOut?.length === posted.length &&
        posted.every(({ id }, at) => handedOut?.[at] === copies.get(id));
      if (handedOut && isIntact) return handedOut;
      for (const prompt of posted) if (!copies.has(prompt.id)) copies.set(prompt.id, copy(prompt));
      handedOut = posted.map(({ id }) => copies.get(id) as Prompt);
      return handedOut;
    },
  };
}
