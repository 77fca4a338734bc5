import { resolve } from "node:path";
import { INTERNAL_ERROR, type JSONRPCMessage, PARSE_ERROR } from "@modelcontextprotocol/client";
import { createConsent, NotdefError } from "@notdef/core";
import { printable } from "@notdef/core/internal";
import { type GuardEvent, guard } from "@notdef/mcp";
import { lockfileStore } from "@notdef/stores/lockfile";
import { type ConsoleOptions, startConsole } from "../loopback/console.ts";
import { type PolicyOptions, rulesOf } from "../options/policy.ts";
import { announceConnection, type LockOptions, type Source, serverOf } from "../options/source.ts";
import { messageOn, splitLines } from "../servers/lines.ts";
import { Meter } from "../servers/meter.ts";
import { explainFailure, type ServerTransport, transportTo } from "../servers/transport.ts";
import { note, warn } from "../terminal/output.ts";
import { EXIT, type ExitCode } from "../terminal/process.ts";

type Options = PolicyOptions & LockOptions & ConsoleOptions & { fence?: boolean };

/** Stands between a host on stdio and a real server, until either one leaves. */
export async function proxy(source: Source, options: Options): Promise<ExitCode> {
  if (source.type === "file") {
    throw new NotdefError("invalid-server", "A proxy needs a live server: give --url URL, or -- COMMAND.");
  }
  const consent = createConsent({ ...(await rulesOf(options)), store: lockfileStore(options.lock) });
  // A damaged lockfile is better reported now than as a server with no tools.
  await consent.pins();
  const page = await startConsole({ ...options, consent, mode: "proxy", lockfile: resolve(options.lock) });

  announceConnection(source);
  const gate = page.gate(serverOf(source, options));
  await relay(guard(transportTo(source, "message"), gate, { fence: options.fence, onEvent: logEvent }));
  return EXIT.clear;
}

/** A host shows little of why a tool is missing, but it keeps a server's stderr. */
function logEvent(event: GuardEvent): void {
  if (event.type === "listing-failed") warn(printable(event.message));
  if (event.type === "session-ended") warn(printable(event.reason));
  if (event.type === "unloadable")
    warn(printable(`Left out ${event.name}: hosts cannot load its ${event.path}.`));
  if (event.type === "refused") note(printable(`Refused: ${event.message}`));
}

const toHost = (message: unknown): void => void process.stdout.write(`${JSON.stringify(message)}\n`);

/** Passes messages both ways as they are, so the host and the server agree on a revision between themselves. */
async function relay(server: ServerTransport): Promise<void> {
  let handshakeId: unknown;

  server.onmessage = (message) => {
    // A client would do this. Over HTTP, each later request names the revision.
    if (
      "result" in message &&
      message.id === handshakeId &&
      typeof message.result.protocolVersion === "string"
    ) {
      server.setProtocolVersion?.(message.result.protocolVersion);
    }
    toHost(message);
  };

  function fromHost(line: string): void {
    const message = messageOn(line);
    if (!message) {
      toHost({
        jsonrpc: "2.0",
        id: null,
        error: { code: PARSE_ERROR, message: "Expected a JSON-RPC message." },
      });
      return;
    }
    const { id, method } = message;
    if (method === "initialize") handshakeId = id;
    // Not awaited: a call waits for a person, and its cancellation must get past it.
    server.send(message as JSONRPCMessage).catch((error) => {
      const { message: reason } = explainFailure(error, server);
      warn(reason);
      if (id !== undefined && method)
        toHost({ jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message: reason } });
    });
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
