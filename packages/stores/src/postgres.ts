import { NotdefError, type PinStore } from "@notdef/core";
import { subscribeThrough } from "./engine/notifications.ts";
import { engineStore, type TenantOptions, tenantKey } from "./engine/store.ts";
import { postgresEngine } from "./postgres/engine.ts";
import { lineOf, type Pool } from "./postgres/pool.ts";

/** One tenant's pins and shared prompts, through the host's own pg `Pool`. Tables are made on first use. */
export function postgresStore(pool: Pool, options: TenantOptions): PinStore {
  if (typeof pool?.query !== "function" || typeof pool.connect !== "function") {
    throw new NotdefError(
      "invalid-policy",
      "postgresStore needs a Pool from pg: new Pool({ connectionString }).",
    );
  }
  const tenant = tenantKey("postgresStore", options);
  const line = lineOf(pool);
  return {
    ...engineStore("The Postgres store", postgresEngine(pool, tenant)),
    ...(line && { subscribe: subscribeThrough(pool, line, tenant) }),
  };
}
