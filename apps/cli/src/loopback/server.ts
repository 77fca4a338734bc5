import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { NotdefError } from "@notdef/core";
import { isRecord, parseExact, stringifyExact } from "@notdef/core/internal";
import { mebibytes } from "../limits.ts";
import { printable } from "../terminal/printable.ts";
import type { Page } from "./page.ts";

/** Keyed by method and path, such as `GET api/state`. Each takes and gives plain JSON. */
export type Routes = Record<string, (body: Record<string, unknown>) => unknown>;

export type Loopback = {
  /** Holds this run's token. Whoever has it can decide. */
  url: string;
  /** Tells every open page to read its state again. */
  announce(): void;
  /** How many pages are open, and how many have been. */
  viewers(): { now: number; ever: number };
};

const HOST = "127.0.0.1";
/** Enough for a decision on the largest listing. */
const MAX_BODY_BYTES = 4 * 2 ** 20;

class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The nonce is for the one style element that the dialog's scroll lock injects. No script gets it. */
const securityHeaders = (nonce: string): Record<string, string> => ({
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join("; "),
  "cache-control": "no-store",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
});

const hashOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The path from the slash after the token, once a request has shown that it comes from this run's own page. */
function admit({ headers, method, url = "", socket }: IncomingMessage, token: string): string {
  // A page that has pointed its own name at this machine still sends that name.
  if (headers.host !== `${HOST}:${socket.localPort}`) throw new Refusal(403, `Open this page at ${HOST}.`);
  if ((method !== "GET" || headers.origin !== undefined) && headers.origin !== `http://${headers.host}`) {
    throw new Refusal(403, "Only the console's own page may send this request.");
  }
  const [, given = "", path = ""] = /^\/([^/?]*)([^?]*)/.exec(url) ?? [];
  if (!timingSafeEqual(hashOf(given), hashOf(token))) {
    throw new Refusal(403, "Open the whole address that notdef printed. Each run has a new one.");
  }
  return path;
}

async function readBody(request: IncomingMessage): Promise<Record<string, unknown>> {
  const tooLarge = new Refusal(413, `A request may hold ${mebibytes(MAX_BODY_BYTES)} at most.`);
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    const body: unknown = parseExact(Buffer.concat(chunks).toString("utf8"));
    if (isRecord(body)) return body;
  } catch {
    // Refused below.
  }
  throw new Refusal(400, "The request's body must be a JSON object.");
}

function sendJson(response: ServerResponse, status: number, value: unknown): void {
  const body = stringifyExact(value ?? null);
  response.writeHead(status, { "content-type": "application/json; charset=utf-8" }).end(body);
}

function sendError(response: ServerResponse, error: unknown): void {
  const { message } = error as Error;
  const isForPerson = response.req.headers.accept?.includes("text/html");
  if (error instanceof Refusal && isForPerson) {
    response.writeHead(error.status, { "content-type": "text/plain; charset=utf-8" }).end(`${message}\n`);
  } else if (error instanceof Refusal) sendJson(response, error.status, { message });
  else if (error instanceof NotdefError) sendJson(response, 409, { code: error.code, message });
  else sendJson(response, 500, { message: printable(String(message)) });
}

/** Serves the page and its routes to this machine, for as long as the process lives. */
export async function serveLoopback(page: Page, routes: Routes, port = 0): Promise<Loopback> {
  const token = randomBytes(24).toString("hex");
  const viewers = new Set<ServerResponse>();
  let visits = 0;

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const nonce = randomBytes(16).toString("base64");
    response.setHeaders(new Map(Object.entries(securityHeaders(nonce))));
    const rest = admit(request, token);
    // Without the slash, the page's relative addresses would lose the token.
    if (rest === "") return void response.writeHead(308, { location: `/${token}/` }).end();
    const path = rest.slice(1);
    const isGet = request.method === "GET";

    const route = routes[`${request.method} ${path}`];
    if (route) return sendJson(response, 200, await route(isGet ? {} : await readBody(request)));

    if (isGet && path === "api/events") {
      response.writeHead(200, { "content-type": "text/event-stream" }).write("retry: 1000\n\n");
      viewers.add(response);
      visits += 1;
      response.on("close", () => viewers.delete(response));
      return;
    }
    const file = isGet ? page(path, nonce) : undefined;
    if (!file) throw new Refusal(404, "There is nothing at this address.");
    response.writeHead(200, { "content-type": file.type }).end(file.body);
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error) => {
      request.resume();
      sendError(response, error);
    });
  });
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on port ${port} (${code}). Choose another with --port.`, { cause });
  }

  let isAnnouncing = false;
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/${token}/`,
    announce() {
      // One event for a burst of changes.
      if (isAnnouncing) return;
      isAnnouncing = true;
      setTimeout(() => {
        isAnnouncing = false;
        for (const viewer of viewers) if (!viewer.writableNeedDrain) viewer.write("data: changed\n\n");
      }, 10);
    },
    viewers: () => ({ now: viewers.size, ever: visits }),
  };
}
