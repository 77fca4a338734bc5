import { NotdefError } from "../error.ts";
import { parseExact } from "../json/exact.ts";
import type { Server, ServerView } from "../server/types.ts";
import { readElicitation, resultOf } from "./elicitation.ts";
import { createLauncher, type LaunchPins } from "./launch/launcher.ts";
import { createQueue, invalidChoice } from "./queue.ts";
import { readSampling } from "./sampling.ts";
import { createTurns, type Queued } from "./turns.ts";
import type { Asker, AskOptions, LaunchConfig, Question, QuestionDecision } from "./types.ts";

/** The prompts of a consent that are neither reviews nor calls. They never leave its process. */
export type Questions = {
  launch(config: LaunchConfig, options?: AskOptions): Promise<Server>;
  /** For one connection. `withdraw` takes back what it has asked so far. */
  askerFor(server: () => ServerView): Asker & { withdraw(): void };
  /** The questions and the consent's other prompts, in the order in which to show them. */
  among<Other extends Queued>(others: Other[]): (Other | Question)[];
  has(requestId: unknown): boolean;
  /** Resolves with what an audit log may keep: no secret, and nothing that the person typed. */
  decide(decision: QuestionDecision): Promise<Answered>;
  close(): void;
};

export type Answered = Pick<Question, "type" | "server"> & Pick<QuestionDecision, "requestId" | "choice">;

type Parts = {
  onChange(): void;
  newId(): string;
  describe(server: Server): ServerView;
  launchPins: LaunchPins;
};

export function createQuestions({ onChange, newId, describe, launchPins }: Parts): Questions {
  const queue = createQueue(onChange);
  const inTurns = createTurns();
  const launch = createLauncher({ queue, newId, describe, pins: launchPins });

  function askerFor(server: () => ServerView): ReturnType<Questions["askerFor"]> {
    let connection = new AbortController();
    return {
      async elicit(params, { signal } = {}) {
        queue.requireRoom(server().id);
        const request = readElicitation(params, newId(), server());
        const signals = [signal, connection.signal];
        return queue.ask(request, (decision) => ({ result: resultOf(request, decision) }), signals);
      },

      async sample(params, { signal } = {}) {
        queue.requireRoom(server().id);
        const request = readSampling(params, newId(), server());
        return queue.ask<Record<string, unknown>>(
          request,
          ({ choice }) => {
            if (choice === "once")
              return { result: parseExact(request.canonical) as Record<string, unknown> };
            if (choice !== "deny") throw invalidChoice("sampling", '"once" or "deny"');
            return { refusal: new NotdefError("sampling-denied", "The user denied this sampling request.") };
          },
          [signal, connection.signal],
        );
      },

      withdraw() {
        const ended = connection;
        connection = new AbortController();
        ended.abort();
      },
    };
  }

  return {
    launch,
    askerFor,
    among: (others) => inTurns([...others, ...queue.questions()]),
    has: queue.has,
    async decide(decision) {
      const { requestId, choice } = decision;
      const { type, server } = await queue.decide(decision);
      return { type, server, requestId, choice };
    },
    close: queue.close,
  };
}
