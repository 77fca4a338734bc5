import { NotdefError, type PinStore } from "@notdef/core";
import { subscribeThrough } from "./engine/notifications.ts";
import { engineStore, type TenantOptions, tenantKey } from "./engine/store.ts";
import { driverOf, type RedisClient } from "./redis/client.ts";
import { redisEngine } from "./redis/engine.ts";

/** One tenant's pins and shared prompts, through the host's own ioredis or node-redis client, single or Cluster. */
export function redisStore(client: RedisClient, options: TenantOptions): PinStore {
  if (typeof client?.eval !== "function") {
    throw new NotdefError(
      "invalid-policy",
      "redisStore needs a client from ioredis or node-redis, single or Cluster.",
    );
  }
  const tenant = tenantKey("redisStore", options);
  const driver = driverOf(client);
  return {
    ...engineStore("The Redis store", redisEngine(driver, tenant)),
    subscribe: subscribeThrough(client, driver, tenant),
  };
}
