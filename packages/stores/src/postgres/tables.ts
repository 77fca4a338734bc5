import type { Pool } from "./pool.ts";

const UNDEFINED_TABLE = "42P01";

/** One transaction. IF NOT EXISTS still fails when two processes race, so they take a lock first. */
const CREATE_TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('notdef tables'));
  CREATE TABLE IF NOT EXISTS notdef_tenants (
    tenant text PRIMARY KEY,
    format integer NOT NULL,
    revision text NOT NULL
  );
  CREATE TABLE IF NOT EXISTS notdef_pins (
    tenant text REFERENCES notdef_tenants ON DELETE CASCADE,
    id text,
    stamp text NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (tenant, id)
  );
  CREATE TABLE IF NOT EXISTS notdef_prompts (
    tenant text,
    id text,
    expires_at double precision NOT NULL,
    text text NOT NULL,
    answer text,
    PRIMARY KEY (tenant, id)
  );
  CREATE INDEX IF NOT EXISTS notdef_prompts_expiry ON notdef_prompts (expires_at)`;

/** Makes the tables only once they are missed, so a host that made them itself needs no right to. */
export async function withTables<Result>(pool: Pool, task: () => Promise<Result>): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    if ((error as { code?: unknown }).code !== UNDEFINED_TABLE) throw error;
    await pool.query(CREATE_TABLES);
    return task();
  }
}
