import { lockfileStore } from "@notdef/stores/lockfile";
import { postgresStore } from "@notdef/stores/postgres";
import { redisStore } from "@notdef/stores/redis";
import { unstorageStore } from "@notdef/stores/unstorage";

const ignore = () => undefined;

async function ioredis(name, urls) {
  const { Cluster, Redis } = await import(name);
  const client = (urls.length > 1 ? new Cluster(urls) : new Redis(urls[0])).on("error", ignore);
  return { client, open: (tenant) => redisStore(client, { tenant }), end: () => client.disconnect() };
}

/** Each connects as a host would, and gives `open(tenant)` for a store and `end` to hang up. */
export const connect = {
  lockfile: ([path]) => ({ open: () => lockfileStore(path), end: ignore }),

  async pg([connectionString], options) {
    const { Pool } = await import("pg");
    const pool = new Pool({ connectionString, ...options }).on("error", ignore);
    return { client: pool, open: (tenant) => postgresStore(pool, { tenant }), end: () => pool.end() };
  },

  "ioredis 5": (urls) => ioredis("ioredis", urls),
  "ioredis 6": (urls) => ioredis("ioredis-6", urls),

  async "node-redis"(urls) {
    const { createClient, createCluster } = await import("redis");
    const rootNodes = urls.map((url) => ({ url }));
    const client = urls.length > 1 ? createCluster({ rootNodes }) : createClient(rootNodes[0]);
    await client.on("error", ignore).connect();
    return { client, open: (tenant) => redisStore(client, { tenant }), end: () => client.destroy() };
  },

  async unstorage(urls) {
    const { createStorage, prefixStorage } = await import("unstorage");
    const { default: redisDriver } = await import("unstorage/drivers/redis");
    const driver = redisDriver(urls.length > 1 ? { cluster: urls } : { url: urls[0] });
    driver.getInstance().on("error", ignore);
    const storage = createStorage({ driver });
    return {
      client: storage,
      open: (tenant) => unstorageStore(prefixStorage(storage, tenant)),
      end: () => storage.dispose(),
    };
  },
};
