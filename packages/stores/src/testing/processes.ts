import { fork } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Runs the built lockfile store in a process of its own. */
export async function startWriter(path) {
  const child = fork(new URL("writer.mjs", import.meta.url), [path], { execArgv: [] });
  const exited = once(child, "exit");
  const kill = () => {
    child.kill("SIGKILL");
    return exited;
  };
  onTestFinished(async () => void (await kill()));

  const died = exited.then(() => Promise.reject(new Error("The writer died. Has `npm run setup` been run?")));
  await Promise.race([once(child, "message"), died]);
  let written = 0;
  child.on("message", () => written++);

  const send = (changes) => child.send(changes);
  async function reach(count) {
    while (written < count) await Promise.race([once(child, "message"), died]);
  }
  return {
    send,
    reach,
    kill,
    signal: (name) => child.kill(name),
    written: () => written,
    write(changes) {
      send(changes);
      return reach(written + changes.length);
    },
  };
}

export const oneAWrite = (pins) => pins.map((pin) => ({ put: [pin], remove: [] }));
