import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export type Redirect = {
  url: string;
  /** The authorization server hands this back, which shows that an answer belongs to this login. */
  state: string;
  /** The query that the browser comes back with. Rejects if it does not come in time. */
  answer(seconds: number): Promise<URLSearchParams>;
  close(): void;
};

const HOST = "127.0.0.1";

/** Listens on loopback for the browser's return from the authorization server (RFC 8252, section 7.3). */
export async function listenForRedirect(port = 0): Promise<Redirect> {
  const state = randomBytes(24).toString("hex");
  const server = createServer((request, response) => {
    const query = new URLSearchParams(request.url?.replace(/^[^?]*/, ""));
    const isOurs = query.get("state") === state;
    response.writeHead(isOurs ? 200 : 400, {
      "content-type": "text/plain; charset=utf-8",
      connection: "close",
    });
    if (!isOurs) return void response.end("This is not the login that notdef is waiting for.\n");
    const outcome = query.has("code") ? "notdef has your answer" : "The login was refused";
    response.end(`${outcome}. You can close this page.\n`, () => server.emit("answer", query));
  });
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Port ${port} is not free (${code}). Choose another with --login-port.`, { cause });
  }

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/callback`,
    state,
    async answer(seconds) {
      const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
      const [query] = await once(server, "answer", { signal }).catch(() => {
        throw new Error(`Nobody logged in within ${seconds} s.`);
      });
      return query;
    },
    close: () => void server.close(),
  };
}
