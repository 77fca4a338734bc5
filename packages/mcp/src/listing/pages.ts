import { NotdefError } from "@notdef/core";
import { isRecord, LIMITS } from "@notdef/core/internal";
import type { Fields, Outcome } from "../wire/message.ts";
import { sizeOf } from "../wire/size.ts";
import type { Upstream } from "../wire/upstream.ts";
import { LISTS, type List } from "./lists.ts";

const MAX_PAGES = 1000;
/** For all the pages of a list. Half the SDKs' own timeout, so that a host hears the reason. */
const DEADLINE_MS = 30_000;
const METHOD_NOT_FOUND = -32601;

const namesIn = (page: unknown[]): string =>
  page.map((item) => (isRecord(item) && typeof item.name === "string" ? item.name : "")).join("\n");

/** Every descriptor of one list, as the server sent it. Part of a list is never returned. */
export async function readList(upstream: Upstream, list: List, envelope: Fields): Promise<unknown[]> {
  const { method } = LISTS[list];
  const deadline = performance.now() + DEADLINE_MS;
  const incomplete = (cause: string) =>
    new NotdefError(
      "incomplete-listing",
      `The server's ${method} is incomplete: ${cause}. Its items are withheld until it can be read whole.`,
    );

  const ask = (params: Fields): Promise<Outcome> => {
    const id = upstream.nextId();
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Outcome>((resolve, reject) => {
      timer = setTimeout(() => {
        upstream.cancel(id, "Timed out");
        reject(incomplete(`it took more than ${DEADLINE_MS / 1000} seconds`));
      }, deadline - performance.now());
      upstream.send({ jsonrpc: "2.0", id, method, params }, resolve).catch(reject);
    }).finally(() => clearTimeout(timer));
  };

  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  let items = 0;
  let size = 0;
  while (pages.length < MAX_PAGES) {
    const outcome = await ask(cursor === undefined ? envelope : { ...envelope, cursor });
    const place = `page ${pages.length + 1}`;
    if ("error" in outcome) {
      // Many servers have resources but no templates.
      if (outcome.error.code === METHOD_NOT_FOUND && cursor === undefined) return [];
      throw incomplete(`${place} failed with error ${outcome.error.code}`);
    }

    const { [list]: page, nextCursor } = outcome.result;
    if (!Array.isArray(page)) throw incomplete(`${place} has no "${list}" array`);
    // An empty cursor is valid, but some servers mean "no more" by it, and then start over.
    if (cursor === "" && namesIn(page) === namesIn(pages[0] ?? [])) return pages.flat();

    items += page.length;
    size += sizeOf(outcome.result, LIMITS.listingBytes - size);
    if (items > LIMITS.items || size > LIMITS.listingBytes) {
      const limit = `${LIMITS.items} items or ${LIMITS.listingBytes / 2 ** 20} MiB`;
      throw new NotdefError(
        "too-large",
        `The server's ${method} is over the limit of ${limit}, and is withheld.`,
      );
    }
    pages.push(page);

    if (nextCursor === undefined || nextCursor === null) return pages.flat();
    if (typeof nextCursor !== "string") throw incomplete(`the cursor of ${place} is not a string`);
    if (cursors.has(nextCursor)) throw incomplete(`${place} repeats an earlier cursor`);
    cursors.add(nextCursor);
    cursor = nextCursor;
  }
  throw incomplete(`it has more than ${MAX_PAGES} pages`);
}
