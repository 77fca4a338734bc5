// Another process that writes pins to a lockfile, one a write, and reports each once its write has resolved.
import { on } from "node:events";
import { lockfileStore } from "@notdef/stores/lockfile";

const store = lockfileStore(process.argv[2]);

process.on("disconnect", () => process.exit());
const orders = on(process, "message");
process.send("ready");
for await (const [changes] of orders) {
  for (const change of changes) {
    await store.write(change);
    process.send("written");
  }
}
