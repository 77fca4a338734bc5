import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePorts, startServer } from "./process.mjs";

const DEBIAN = "/usr/lib/postgresql";

/** Debian keeps the server's programs off the PATH. */
function program(name) {
  if (!existsSync(DEBIAN)) return name;
  return join(DEBIAN, String(Math.max(...readdirSync(DEBIAN).map(Number))), "bin", name);
}

/** Postgres refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** An empty Postgres on a free port. `crash` gives it no time to tidy up, and `start` brings it back. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "notdef-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  execFileSync(program("initdb"), ["-D", ".", "-U", "notdef", "-A", "trust", "-E", "UTF8", "-N"], options);

  const [port] = await freePorts(1);
  // Only the process is crashed, never the machine, so nothing is lost for want of fsync.
  const args = ["-D", ".", "-h", "127.0.0.1", "-p", String(port), "-k", "", "-F"];
  const server = {
    urls: [`postgres://notdef@127.0.0.1:${port}/postgres`],
    async start() {
      const ready = /ready to accept connections/;
      server.crash = await startServer(program("postgres"), args, { ...options, ready, signal: "SIGQUIT" });
    },
    async stop() {
      await server.crash();
      rmSync(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}
