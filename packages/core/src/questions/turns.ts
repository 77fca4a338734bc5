export type Queued = { type: string; id: string; server: { id: string } };

/** A review that replaces another from its server keeps that place. */
const placeKey = ({ type, id, server }: Queued): string => (type === "review" ? server.id : id);

/** A server can send these at will. Every other prompt follows from something that the host did. */
const isUnbidden = ({ type }: Queued): boolean => type === "elicitation" || type === "sampling";

/**
 * Fair queuing. A new prompt joins the round that is being answered, except that a server gets one
 * request of its own into each round. So a prompt waits for at most one request from each other server,
 * however many those send, and nothing ever moves in front of the prompt that is on show.
 */
export function createTurns(): <Prompt extends Queued>(prompts: Prompt[]) => Prompt[] {
  /** In the order of arrival. */
  const rounds = new Map<string, number>();

  return (prompts) => {
    const byKey = new Map(prompts.map((prompt) => [placeKey(prompt), prompt]));
    for (const key of rounds.keys()) if (!byKey.has(key)) rounds.delete(key);

    const current = rounds.size > 0 ? [...rounds.values()].reduce((a, b) => Math.min(a, b)) : 0;
    const nextRounds = new Map<string, number>();
    for (const prompt of prompts) {
      const free = isUnbidden(prompt) ? nextRounds.get(prompt.server.id) : undefined;
      const round = rounds.get(placeKey(prompt)) ?? free ?? current;
      rounds.set(placeKey(prompt), round);
      if (isUnbidden(prompt)) nextRounds.set(prompt.server.id, round + 1);
    }

    const places = new Map([...rounds].sort(([, a], [, b]) => a - b).map(([key], place) => [key, place]));
    const placeOf = (prompt: Queued): number => places.get(placeKey(prompt)) ?? 0;
    return prompts.toSorted((a, b) => placeOf(a) - placeOf(b));
  };
}
