import type { Fields, Outcome } from "../wire/message.ts";
import type { Upstream } from "../wire/upstream.ts";
import { type AskPage, incomplete } from "./pages.ts";

/** For all the pages of a list. Half the SDKs' own timeout, so that a host hears the reason. */
const DEADLINE_MS = 30_000;

/** Asks the server for the pages of one list, all within one deadline. */
export function pagesFrom(upstream: Upstream, envelope: Fields): AskPage {
  const deadline = performance.now() + DEADLINE_MS;
  return (method, params) => {
    const id = upstream.nextId();
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Outcome>((resolve, reject) => {
      timer = setTimeout(() => {
        upstream.cancel(id, "Timed out");
        reject(incomplete(method, `it took more than ${DEADLINE_MS / 1000} seconds`));
      }, deadline - performance.now());
      upstream
        .send({ jsonrpc: "2.0", id, method, params: { ...envelope, ...params } }, resolve)
        .catch(reject);
    }).finally(() => clearTimeout(timer));
  };
}
