import { randomUUID } from "node:crypto";
import { stringifyExact } from "@notdef/core/internal";
import { warn } from "../terminal/output.ts";
import { printable } from "../terminal/printable.ts";
import { splitLines } from "../wire/lines.ts";
import { ERROR_CODES, errorReply, isRequest, type Message, parseMessage } from "../wire/message.ts";
import { Meter } from "../wire/meter.ts";
import { type ServerTransport, SessionExpired } from "../wire/transport.ts";

const INITIALIZED: Message = { jsonrpc: "2.0", method: "notifications/initialized" };

/**
 * Passes messages between the host on stdio and a server, until either one leaves. They go as they are,
 * so the two agree on a revision between themselves. `onReply` hears each reply that the host is sent.
 */
export async function relay(
  server: ServerTransport,
  onReply: (method: string, reply: Message) => void,
): Promise<void> {
  /** The method of each of the host's open requests. */
  const asked = new Map<unknown, string>();
  let handshake: Message | undefined;
  let isExpired = false;
  /** Over HTTP each message travels alone, and none may overtake a handshake. */
  let ready: Promise<unknown> = Promise.resolve();
  let renewal: { id: string; settle(reply: Message): void } | undefined;

  function toHost(message: Message): void {
    process.stdout.write(`${stringifyExact(message)}\n`);
    const method = message.method === undefined && asked.get(message.id);
    if (!method) return;
    asked.delete(message.id);
    onReply(method, message);
  }

  server.onmessage = (message) =>
    renewal && message.id === renewal.id ? renewal.settle(message) : toHost(message);

  /** A host on stdio knows nothing of sessions, so its handshake is repeated for it, through the guard. */
  async function renewSession(request: Message): Promise<void> {
    const id = `notdef-${randomUUID()}`;
    const reply = new Promise<Message>((settle) => {
      renewal = { id, settle };
    });
    await server.send({ ...request, id });
    const { error } = await reply;
    if (error) throw new Error(`The server refused a new session: ${error.message}`);
    await server.send(INITIALIZED);
  }

  function report(message: Message, error: unknown): void {
    isExpired ||= error instanceof SessionExpired;
    const reason = printable((server.failure ?? (error as Error)).message);
    warn(reason);
    const code = (error instanceof SessionExpired && error.code) || ERROR_CODES.internal;
    if (isRequest(message)) toHost(errorReply(message.id, { code, message: reason }));
  }

  function fromHost(line: string): void {
    const message = parseMessage(line);
    if (!message) {
      toHost(errorReply(null, { code: ERROR_CODES.parse, message: "Expected a JSON-RPC message." }));
      return;
    }

    if (isRequest(message)) asked.set(message.id, message.method);
    if (message.method === "notifications/cancelled") asked.delete(message.params?.requestId);

    let turn = ready;
    if (message.method === "initialize") {
      handshake = message;
      isExpired = false;
    } else if (isExpired && handshake && isRequest(message)) {
      isExpired = false;
      turn = renewSession(handshake);
      ready = turn.catch(() => {
        isExpired = true;
      });
    }
    // Not awaited: a call waits for a person, and its cancellation must get past it.
    const sent = turn.then(() => server.send(message)).catch((error) => report(message, error));
    if (message.method === "initialize" || message.method === INITIALIZED.method) ready = sent;
  }

  const serverLeft = new Promise<void>((done) => {
    server.onclose = done;
  });
  await server.start();

  const readHost = async (): Promise<void> => {
    const readLines = splitLines(new Meter("message", "host"), fromHost);
    for await (const chunk of process.stdin) readLines(chunk);
    await server.close();
  };
  await Promise.race([readHost(), serverLeft]);
  if (server.failure) throw server.failure;
}
