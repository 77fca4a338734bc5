import type { Fields, Outcome } from "../wire/message.ts";
import type { Upstream } from "../wire/upstream.ts";
import { type AskPage, incomplete } from "./pages.ts";

/**
 * Asks the server for the pages of one list, all within `limitMs`. A server may take one request at a time,
 * so the time runs only once it has answered those that it already had.
 */
export function pagesFrom(upstream: Upstream, envelope: Fields, limitMs: number): AskPage {
  let left = limitMs;
  return async (method, params) => {
    const id = upstream.nextId();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let since: number | undefined;
    let isOver = false;
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        upstream.whenCaughtUp(() => {
          if (isOver) return;
          since = performance.now();
          timer = setTimeout(() => {
            upstream.cancel(id, "Timed out");
            reject(incomplete(method, `it took more than ${limitMs / 1000} seconds`));
          }, left);
        });
        upstream
          .send({ jsonrpc: "2.0", id, method, params: { ...envelope, ...params } }, resolve)
          .catch(reject);
      });
    } finally {
      isOver = true;
      clearTimeout(timer);
      if (since !== undefined) left -= performance.now() - since;
    }
  };
}
