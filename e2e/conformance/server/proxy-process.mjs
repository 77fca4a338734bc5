import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { approvalOf } from "../loopback.mjs";

const NOTDEF = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));
const POLL_MS = 50;

/** The built `notdef proxy` in front of a server, with a person at its console who approves every listing. */
export async function startProxy(url, folder, onMessage) {
  const args = [NOTDEF, "proxy", "--no-open", "--calls", "allow", "--url", url];
  const child = spawn(process.execPath, args, { cwd: folder });
  createInterface(child.stdout).on("line", (line) => onMessage(JSON.parse(line)));
  const [firstLine] = await once(createInterface(child.stderr), "line");
  const address = /http:\S+/.exec(firstLine)?.[0];
  if (!address) throw new Error(`The proxy did not start: ${firstLine}`);

  async function approve() {
    for (const review of await (await fetch(`${address}api/pending`)).json()) {
      const headers = { origin: new URL(address).origin };
      await fetch(`${address}api/decide`, {
        method: "POST",
        headers,
        body: JSON.stringify(approvalOf(review)),
      });
    }
  }
  const person = setInterval(() => approve().catch(() => {}), POLL_MS);

  return {
    approve,
    send: (message) => child.stdin.write(`${JSON.stringify(message)}\n`),
    async stop() {
      clearInterval(person);
      child.stdin.end();
      if (child.exitCode === null) await once(child, "exit");
    },
  };
}
