import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freePorts, startServer } from "./process.mjs";

const cli = async (...args) => (await promisify(execFile)("redis-cli", args.map(String))).stdout;

async function startNode(port, settings = {}) {
  const dir = mkdtempSync(join(tmpdir(), "notdef-redis-"));
  const all = {
    bind: "127.0.0.1",
    port,
    dir,
    save: "",
    appendonly: "yes",
    appendfsync: "always",
    ...settings,
  };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const node = {
    urls: [`redis://127.0.0.1:${port}`],
    async start() {
      node.crash = await startServer("redis-server", args, { ready: /Ready to accept/, signal: "SIGKILL" });
    },
    async stop() {
      await node.crash();
      rmSync(dir, { recursive: true });
    },
  };
  await node.start();
  return node;
}

/** An empty Redis on a free port. `crash` gives it no time to tidy up, and `start` brings it back. */
export async function startRedis() {
  return startNode(...(await freePorts(1)));
}

/** The same, as a Cluster of three nodes. */
export async function startRedisCluster() {
  const [ports, buses] = await freePorts(6).then((free) => [free.slice(0, 3), free.slice(3)]);
  const nodes = await Promise.all(
    ports.map((port, index) => startNode(port, { "cluster-enabled": "yes", "cluster-port": buses[index] })),
  );
  const onAll = (method) => Promise.all(nodes.map((node) => node[method]()));
  async function untilWhole() {
    for (const port of ports) {
      while (!(await cli("-p", port, "cluster", "info")).includes("cluster_state:ok")) await sleep(100);
    }
  }
  await cli("--cluster", "create", ...ports.map((port) => `127.0.0.1:${port}`), "--cluster-yes");
  await untilWhole();
  return {
    urls: nodes.flatMap(({ urls }) => urls),
    crash: () => onAll("crash"),
    start: () => onAll("start").then(untilWhole),
    stop: () => onAll("stop"),
  };
}
