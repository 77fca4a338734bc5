import type { ReviewPrompt, ReviewState } from "@notdef/prompt";
import { createContext, type RefObject, useContext, useEffect, useSyncExternalStore } from "react";
import { onceInView } from "../in-view.ts";

export const PromptContext = createContext<ReviewPrompt | undefined>(undefined);

export const useReviewPrompt = (): ReviewPrompt => useContext(PromptContext) as ReviewPrompt;

/** One plain value out of the state, so that a choice draws only the cards that it is about. */
export function useReviewValue<Value extends string | boolean | undefined>(
  read: (state: ReviewState) => Value,
): Value {
  const prompt = useReviewPrompt();
  const snapshot = (): Value => read(prompt.state());
  return useSyncExternalStore(prompt.subscribe, snapshot, snapshot);
}

/** Tells the prompt once each match of the selector has been in view. A new `subject` is watched anew. */
export function useSeen(
  ref: RefObject<Element | null>,
  selector: string,
  target: string | undefined,
  subject: object,
): void {
  const prompt = useReviewPrompt();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the subject decides what is in the DOM
  useEffect(() => {
    if (!ref.current || target === undefined) return;
    return onceInView([...ref.current.querySelectorAll(selector)], 0, () => prompt.seen(target));
  }, [prompt, ref, selector, target, subject]);
}
