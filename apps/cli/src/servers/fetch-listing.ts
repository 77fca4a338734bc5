import {
  Client,
  METHOD_NOT_FOUND,
  ProtocolError,
  SdkHttpError,
  type StandardSchemaV1,
} from "@modelcontextprotocol/client";
import { type Listing, NotdefError } from "@notdef/core";
import { isRecord, LIMITS } from "@notdef/core/internal";
import { grouped, INPUT_LIMITS } from "../limits.ts";
import { LISTS, type List } from "../listing.ts";
import { VERSION } from "../version.ts";
import type { Address } from "./address.ts";
import { explainFailure, type ServerTransport, transportTo } from "./transport.ts";

type Page = Record<string, unknown>;
type RequestOptions = { signal: AbortSignal; timeout: number };

/** Where a page rides past the client, which would drop unknown keys and reject a list for one bad tool. */
const RECEIVED = "notdef/received";

const receivedPage: StandardSchemaV1<unknown, Page> = {
  "~standard": {
    version: 1,
    vendor: "notdef",
    validate: (result) => ({ value: ((result as Page)[RECEIVED] as () => Page)() }),
  },
};

/** Connects, takes every page of every list as it came off the transport, and disconnects. */
export async function fetchListing(address: Address, timeoutSeconds: number): Promise<Listing> {
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  // The signal is the deadline. The client's own timer only has to outlast it.
  const options = { signal, timeout: timeoutSeconds * 2000 };

  async function attempt(mode: "legacy" | "auto"): Promise<Listing> {
    const transport = transportTo(address, "connection");
    const client = new Client({ name: "notdef", version: VERSION }, { versionNegotiation: { mode } });
    const hangUp = (): void => void transport.close();
    signal.addEventListener("abort", hangUp);
    let isConnected = false;
    try {
      await client.connect(transport, options);
      isConnected = true;
      const listing = await readLists(client, transport, options);
      // A courtesy to an HTTP server. The listing is whole either way.
      await transport.terminateSession?.().catch(() => {});
      return listing;
    } catch (error) {
      if (signal.aborted && !transport.failure) throw timedOut(timeoutSeconds);
      // Some older servers exit when asked for revision 2026-07-28, so that is tried second.
      if (mode === "auto" || isConnected || !refusesHandshake(error)) throw explainFailure(error, transport);
    } finally {
      signal.removeEventListener("abort", hangUp);
      await transport.close();
    }
    return attempt("auto");
  }
  return attempt("legacy");
}

const refusesHandshake = (error: unknown): boolean =>
  error instanceof ProtocolError || (error instanceof SdkHttpError && error.status === 400);

const timedOut = (seconds: number): NotdefError =>
  new NotdefError(
    "invalid-server",
    `The server gave no listing within ${seconds} s. Check that it is an MCP server, or raise --timeout.`,
  );

const incomplete = (problem: string): NotdefError =>
  new NotdefError("incomplete-listing", `The listing is incomplete. ${problem}`);

async function readLists(
  client: Client,
  transport: ServerTransport,
  options: RequestOptions,
): Promise<Listing> {
  const deliver = transport.onmessage;
  const emptyLists = Object.fromEntries(LISTS.map(({ key }) => [key, []]));
  transport.onmessage = (message, extra) => {
    if (!("result" in message) || !isRecord(message.result)) return deliver?.(message, extra);
    const { result } = message;
    deliver?.({ ...message, result: { ...result, ...emptyLists, [RECEIVED]: () => result } }, extra);
  };

  const instructions = client.getInstructions();
  const listing: Listing = {
    serverInfo: client.getServerVersion(),
    ...(instructions === undefined ? {} : { instructions }),
  };
  for (const list of LISTS) {
    // Hosts ask for tools whether or not a server declares them.
    const isDeclared = client.getServerCapabilities()?.[list.capability] !== undefined;
    if (!isDeclared && list.key !== "tools") continue;
    const entries = await readPages(list, async (cursor) => {
      try {
        const request = { method: list.method, params: cursor === undefined ? {} : { cursor } };
        return await client.request(request, receivedPage, options);
      } catch (error) {
        if (cursor !== undefined) throw incomplete(explainFailure(error, transport).message);
        if (error instanceof ProtocolError && (error.code === METHOD_NOT_FOUND || !isDeclared))
          return undefined;
        throw error;
      }
    });
    if (entries) listing[list.key] = entries;
  }
  return listing;
}

/** A whole list, or nothing if the server has no such list. */
async function readPages(
  { key, method }: List,
  request: (cursor?: string) => Promise<Page | undefined>,
): Promise<unknown[] | undefined> {
  const entries: unknown[] = [];
  const cursors = new Set<string>();
  for (let page = await request(); page; ) {
    const { [key]: found, nextCursor } = page;
    if (!Array.isArray(found)) {
      throw new NotdefError("invalid-listing", `The server's answer to ${method} has no "${key}" array.`);
    }
    if (entries.length + found.length > LIMITS.items) {
      throw new NotdefError("too-large", `The server lists over ${grouped(LIMITS.items)} items.`);
    }
    entries.push(...found);

    if ((nextCursor ?? "") === "") return entries;
    if (typeof nextCursor !== "string") throw incomplete(`A cursor of ${method} is not a string.`);
    if (cursors.has(nextCursor)) throw incomplete(`The server repeated a cursor of ${method}.`);
    if (cursors.add(nextCursor).size >= INPUT_LIMITS.pages) {
      throw incomplete(`The server's ${method} has over ${grouped(INPUT_LIMITS.pages)} pages.`);
    }
    page = await request(nextCursor);
  }
  return undefined;
}
