// Another process that writes pins, one a write, and reports each once its write has resolved.
import { on } from "node:events";
import { lockfileStore } from "@notdef/stores/lockfile";
import { unstorageStore } from "@notdef/stores/unstorage";
import { createStorage } from "unstorage";
import redisDriver from "unstorage/drivers/redis";

const { lockfile, redis } = JSON.parse(process.argv[2]);
const store = lockfile
  ? lockfileStore(lockfile)
  : unstorageStore(createStorage({ driver: redisDriver(redis) }));

process.on("disconnect", () => process.exit());
const orders = on(process, "message");
process.send("ready");
for await (const [changes] of orders) {
  for (const change of changes) {
    await store.write(change);
    process.send("written");
  }
}
