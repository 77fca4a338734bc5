import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

/** Tests start database servers of their own, so that they can crash them. That takes a while, so it is asked for. */
export const hasDatabases = Boolean(process.env.NOTDEF_DATABASES);

/** For test titles, so that a skipped test says why. */
export const needsDatabases = hasDatabases
  ? ""
  : " (skipped: install Postgres and Redis, and set NOTDEF_DATABASES=1 to run it)";

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Resolves once the server has printed `ready`, with a function that ends it by `signal`. */
export async function startServer(command, args, { ready, signal, onOutput, ...options }) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => child.kill(signal);
  process.once("exit", kill);
  const exited = new Promise((resolve) => child.once("exit", resolve));
  let log = "";
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        onOutput?.(String(text));
        log = `${log}${text}`.slice(-4000);
        if (ready.test(log)) resolve();
      });
    }
    child.once("error", reject);
    exited.then(() => reject(new Error(`${command} did not start:\n${log}`)));
  });
  return async () => {
    process.off("exit", kill);
    kill();
    await exited;
  };
}
