import { type ErrorCode, NotdefError } from "@notdef/core";
import { isRecord, parseExact } from "@notdef/core/internal";
import { CONTENT_TYPE, type Message, READS, WRITES } from "./protocol.ts";

/** Enough for a decision on the largest listing. */
const MAX_BODY_MEBIBYTES = 4;
const METHODS: readonly unknown[] = [...READS, ...WRITES, "watch"];

/** A request that never reached the consent. */
export class Refusal extends NotdefError {
  readonly status: number;

  constructor(status: number, code: ErrorCode, message: string) {
    super(code, message);
    this.status = status;
  }
}

/** No page can set these headers. Browsers send `Sec-Fetch-Site` only over HTTPS and to localhost. */
function isFromOwnPage({ headers, url }: Request, origins: readonly string[]): boolean {
  const [origin, site] = [headers.get("origin"), headers.get("sec-fetch-site")];
  if (origin !== null && origins.includes(origin)) return true;
  if (site !== null) return site === "same-origin";
  if (origin === null) return true;
  return URL.parse(origin)?.host === (headers.get("host") ?? new URL(url).host);
}

/** Refuses what the headers alone give away, before the host is asked whose request it is. */
export function checkHeaders(request: Request, origins: readonly string[]): void {
  if (!isFromOwnPage(request, origins)) {
    const message = "The request came from another origin. If that page is yours, name it in `origins`.";
    throw new Refusal(403, "invalid-request", message);
  }
  if (request.method !== "POST") {
    throw new Refusal(405, "invalid-request", "This address takes only the POST requests of remoteConsent.");
  }
  if (request.headers.get("content-type") !== CONTENT_TYPE) {
    throw new Refusal(415, "invalid-request", `The request's content type must be ${CONTENT_TYPE}.`);
  }
  checkSize(Number(request.headers.get("content-length")));
}

function checkSize(bytes: number): void {
  if (bytes > MAX_BODY_MEBIBYTES * 2 ** 20) {
    throw new Refusal(413, "too-large", `A request may hold ${MAX_BODY_MEBIBYTES} MiB at most.`);
  }
}

/** A stated length can be absent or false, so the bytes are counted as they come. */
async function readBytes(body: Request["body"]): Promise<ArrayBuffer> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      checkSize(bytes);
      output.enqueue(chunk);
    },
  });
  // Cancelling the body would close the connection before the refusal is sent.
  return new Response(body?.pipeThrough(counter, { preventCancel: true })).arrayBuffer();
}

export async function readMessage({ body }: Request): Promise<Message> {
  let message: unknown;
  try {
    message = parseExact(new TextDecoder("utf-8", { fatal: true }).decode(await readBytes(body)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(400, "invalid-json", "The request's body is not JSON in UTF-8, or was read before.");
  }
  const { method, args } = isRecord(message) ? message : ({} as Record<string, unknown>);
  if (!METHODS.includes(method)) {
    throw new Refusal(400, "invalid-request", `The request's method must be one of: ${METHODS.join(", ")}.`);
  }
  if (!Array.isArray(args) || args.length > 2) {
    throw new Refusal(400, "invalid-request", "The request's args must be a list of two values at most.");
  }
  return { method, args } as Message;
}
