import { CHANNEL, type Line } from "../engine/notifications.ts";

export type Query = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

type Queryable = { query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> };

/** The part of pg's `Pool` that is used, spelled out so that these types need no pg. */
export type Pool = Queryable & {
  connect(): Promise<
    Queryable & {
      release(discard?: boolean): void;
      on(event: "error", listener: () => void): unknown;
      off(event: "error", listener: () => void): unknown;
    }
  >;
};

/** What a pool makes its connections from, which pg's own types leave out. */
type PoolParts = {
  ending: boolean;
  options: unknown;
  Client: new (
    options: unknown,
  ) => Queryable & {
    connect(): Promise<unknown>;
    end(): Promise<unknown>;
    on(event: string, listener: (message: { payload: string }) => void): unknown;
  };
};

export const queryOn =
  (target: Queryable): Query =>
  async <Row>(text: string, values?: unknown[]) =>
    (await target.query(text, values)).rows as Row[];

/** The timeout frees a tenant's lock from a process that froze, so that it cannot hold up a revocation. */
const BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '10s'";

/** Commits if the task gives true. */
export async function inTransaction(pool: Pool, task: (query: Query) => Promise<boolean>): Promise<boolean> {
  const client = await pool.connect();
  // A lost connection rejects the query too. Unheard, the event would end the host's process.
  const onError = () => undefined;
  client.on("error", onError);
  try {
    await client.query(BEGIN);
    const isDone = await task(queryOn(client));
    await client.query(isDone ? "COMMIT" : "ROLLBACK");
    client.off("error", onError);
    client.release();
    return isDone;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/** Nothing, for a wrapper that does not say how its connections are made. */
export function lineOf(pool: Pool & Partial<PoolParts>): Line | undefined {
  const { Client } = pool;
  if (!Client) return undefined;
  return {
    isWanted: () => !pool.ending,
    open({ onMessage, onLost }) {
      const client = new Client(pool.options);
      client.on("notification", ({ payload }) => onMessage(payload));
      client.on("error", onLost);
      client.on("end", onLost);
      const listening = client.connect().then(() => client.query(`LISTEN ${CHANNEL}`));
      return { listening, close: () => client.end() };
    },
  };
}
