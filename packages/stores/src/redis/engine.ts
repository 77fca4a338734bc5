import type { Engine } from "../engine/store.ts";
import type { Driver } from "./client.ts";
import * as scripts from "./scripts.ts";

/** Scripts give an empty string for what is absent, since the clients differ over nil. */
type Row = [string, string, string, string];

const asSet = (values: string[]) => Object.fromEntries(values.map((value) => [value, true]));

export function redisEngine(driver: Driver, tenant: string): Engine {
  // The braces put all of a tenant's keys on one node of a Cluster.
  const key = (name: string) => `notdef:{${tenant}}:${name}`;

  const read = async <Reply>(script: string, hash: string, input: object = {}) =>
    (await driver.run(script, [key(hash)], [JSON.stringify(input)])) as Reply;

  async function write(script: string, hash: string, input: object): Promise<boolean> {
    const keys = [key(hash), key(`outcome:${crypto.randomUUID()}`)];
    return (await driver.run(script, keys, [JSON.stringify(input), tenant])) === "written";
  }

  return {
    revision: async () => (await read<string>(scripts.READ_REVISION, "pins")) || null,

    async pins(knownStamps) {
      const [revision, format, rows] = await read<[string, string, Row[]]>(
        scripts.READ_PINS,
        "pins",
        asSet(knownStamps),
      );
      return {
        revision: revision || null,
        format: Number(format),
        rows: rows.map(([id, stamp, text]) => ({ id, stamp, text: text || null })),
      };
    },

    write: (change) => write(scripts.WRITE_PINS, "pins", { ...change, revision: crypto.randomUUID() }),

    async prompts(knownIds) {
      const rows = await read<Row[]>(scripts.READ_PROMPTS, "prompts", asSet(knownIds));
      return rows.map(([id, expiresAt, text, answer]) => ({
        id,
        expiresAt: Number(expiresAt),
        text: text || null,
        answer: answer || null,
      }));
    },

    async add({ id, text, expiresAt }) {
      const now = Date.now();
      // As text, since Lua would print a large number with an exponent.
      const lifeMs = String(Math.max(1, Math.ceil(expiresAt - now)));
      await write(scripts.ADD_PROMPT, "prompts", { id, text, expiresAt: String(expiresAt), lifeMs, now });
    },

    answer: (id, answer) => write(scripts.ANSWER_PROMPT, "prompts", { id, answer }),
    remove: (id) => write(scripts.REMOVE_PROMPT, "prompts", { id }),
  };
}
