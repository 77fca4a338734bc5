import { NotdefError } from "../error.ts";
import type { Question, QuestionDecision } from "./types.ts";

export const MAX_WAITING_PER_SERVER = 10;

/** Turns a person's answer into what the asker gets. If it throws, the prompt stays open. */
export type Answerer<Result> = (decision: QuestionDecision) => Outcome<Result> | Promise<Outcome<Result>>;
type Outcome<Result> = { result: Result } | { refusal: NotdefError };

/** The questions that await a person, oldest first. */
export type Queue = {
  /** Throws if the server has its fill of questions. Call it before the work of reading another. */
  requireRoom(serverId: string): void;
  ask<Result>(
    question: Question,
    answer: Answerer<Result>,
    signals: (AbortSignal | undefined)[],
  ): Promise<Result>;
  has(id: unknown): boolean;
  /** Resolves with the question that was answered. */
  decide(decision: QuestionDecision): Promise<Question>;
  questions(): Question[];
  /** Withdraws every question, and each that comes later. */
  close(): void;
};

type Waiting = {
  question: Question;
  take(decision: QuestionDecision): Promise<void>;
  withdraw(): void;
  isBusy: boolean;
};

const stale = (): NotdefError =>
  new NotdefError("stale-decision", "That request has been answered or withdrawn.");

export function createQueue(onChange: () => void): Queue {
  const waiting = new Map<unknown, Waiting>();
  let isClosed = false;
  const questions = (): Question[] => [...waiting.values()].map(({ question }) => question);

  function requireRoom(serverId: string): void {
    if (questions().filter(({ server }) => server.id === serverId).length < MAX_WAITING_PER_SERVER) return;
    throw new NotdefError(
      "too-many-requests",
      `${MAX_WAITING_PER_SERVER} requests from this server already await the user. Ask again when they are answered.`,
    );
  }

  return {
    requireRoom,
    questions,
    has: (id) => waiting.has(id),

    ask: (question, answer, signals) =>
      new Promise((resolve, reject) => {
        const leave = (): boolean => {
          if (!waiting.delete(question.id)) return false;
          for (const signal of signals) signal?.removeEventListener("abort", withdraw);
          onChange();
          return true;
        };
        const withdraw = (): void => {
          leave();
          const cause = signals.find((signal) => signal?.aborted)?.reason;
          reject(
            new NotdefError("call-cancelled", "The request was withdrawn before the user answered.", {
              cause,
            }),
          );
        };
        const take = async (decision: QuestionDecision): Promise<void> => {
          const outcome = await answer(decision);
          if (!leave()) throw stale();
          if ("result" in outcome) resolve(outcome.result);
          else reject(outcome.refusal);
        };

        if (isClosed || signals.some((signal) => signal?.aborted)) return withdraw();
        requireRoom(question.server.id);
        for (const signal of signals) signal?.addEventListener("abort", withdraw);
        waiting.set(question.id, { question, take, withdraw, isBusy: false });
        onChange();
      }),

    async decide(decision) {
      const entry = waiting.get(decision.requestId);
      // While a yes is on its way to the store, no second answer counts.
      if (!entry || entry.isBusy) throw stale();
      entry.isBusy = true;
      try {
        await entry.take(decision);
      } finally {
        entry.isBusy = false;
      }
      return entry.question;
    },

    close() {
      isClosed = true;
      for (const { withdraw } of [...waiting.values()]) withdraw();
    },
  };
}

export function invalidChoice(subject: string, choices: string): NotdefError {
  return new NotdefError("invalid-decision", `The choice for ${subject} must be ${choices}.`);
}
