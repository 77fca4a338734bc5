import { NotdefError } from "@notdef/core";
import type { Emit } from "../events.ts";
import type { ServerRequests } from "../results/server-requests.ts";
import type { Clock } from "../wire/clock.ts";
import {
  ELICITATION,
  type Id,
  META,
  type Message,
  metaOf,
  type Outcome,
  type Request,
  refusal,
  reply,
  SAMPLING,
} from "../wire/message.ts";
import type { Channel } from "../wire/transport.ts";
import type { Person } from "./person.ts";

type Parts = {
  channel: Channel;
  person: Person;
  serverRequests: ServerRequests;
  clock: Clock;
  emit: Emit;
  toClient(message: Message, extra?: unknown): void;
  onError(error: unknown): void;
};

/** `prompt` is set until the request has gone on to the host. */
type Question = { prompt?: AbortController; resumeClock(): void };

const RELATED_TASK = `${META}related-task`;

/** The specification gives these two refusals a code. */
const CODES: Partial<Record<NotdefError["code"], number>> = {
  "sampling-denied": -1,
  "invalid-request": -32602,
};

/** The requests that a server sends by themselves, as it does up to 2025-11-25. */
export function createServerQuestions(parts: Parts) {
  const { channel, person, serverRequests, clock, emit, toClient, onError } = parts;
  const open = new Map<unknown, Question>();

  /** Says whether the request was still with the person, so that the host has never heard of it. */
  function end(id: unknown): boolean {
    const question = open.get(id);
    open.delete(id);
    question?.resumeClock();
    question?.prompt?.abort();
    return question?.prompt !== undefined;
  }

  function answer(id: Id, outcome: Outcome): void {
    end(id);
    channel.send(reply(id, outcome)).catch(onError);
  }

  function refuse({ id, method }: Request, error: NotdefError): void {
    emit({ type: "refused", id, method, code: error.code, message: error.message });
    answer(id, refusal(error, CODES[error.code]));
  }

  async function ask(request: Request, question: Question, extra: unknown): Promise<void> {
    const { id, params } = request;
    question.prompt = new AbortController();
    const { signal } = question.prompt;
    try {
      if (request.method === ELICITATION) {
        const result = await person.elicit(params, signal);
        const task = metaOf(params)[RELATED_TASK];
        if (!signal.aborted)
          answer(id, { result: task ? { ...result, _meta: { [RELATED_TASK]: task } } : result });
      } else {
        const allowed = await person.sample(params, signal);
        question.prompt = undefined;
        if (!signal.aborted) toClient({ ...request, params: allowed }, extra);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof NotdefError)) onError(error);
      refuse(
        request,
        error instanceof NotdefError
          ? error
          : new NotdefError("invalid-request", "The request could not be shown."),
      );
    }
  }

  return {
    refuse,
    end,

    /** Throws if the request is withheld. */
    take(received: Request, extra: unknown): void {
      const request = person.answers(received) ? received : serverRequests.request(received);
      const { id, method } = request;
      if (method === ELICITATION || method === SAMPLING) {
        end(id);
        // Nothing says which call this belongs to, so the time stops for all of them.
        const question = { resumeClock: clock.pause() };
        open.set(id, question);
        if (person.answers(request) || person.vets(request)) return void ask(request, question, extra);
      }
      toClient(request, extra);
    },

    close(): void {
      for (const id of open.keys()) end(id);
    },
  };
}
