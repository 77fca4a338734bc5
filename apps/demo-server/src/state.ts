import { readFileSync, watchFile } from "node:fs";
import { techniques } from "./techniques.ts";

const POLL_MS = 50;

export type State = {
  /** The techniques that are on, or nothing while no file chooses. */
  current(): readonly string[] | undefined;
  subscribe(listener: () => void): () => void;
};

function readState(file: string): string[] | undefined {
  let text: string;
  try {
    text = readFileSync(file, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
  const ids: unknown = JSON.parse(text)?.techniques;
  if (Array.isArray(ids) && ids.every((id) => techniques.some((technique) => technique.id === id)))
    return ids;
  throw new Error('expected { "techniques": [...] } with ids from T1 to T8');
}

/** Follows a state file. One that is half written or wrong leaves the last choice standing. */
export function watchState(file: string | undefined): State {
  const listeners = new Set<() => void>();
  let ids: string[] | undefined;

  function current(): string[] | undefined {
    if (file === undefined) return undefined;
    const before = JSON.stringify(ids);
    try {
      ids = readState(file);
    } catch (error) {
      console.error(`Ignoring ${file}: ${(error as Error).message}`);
    }
    if (JSON.stringify(ids) !== before) for (const listener of listeners) listener();
    return ids;
  }

  // Polling, unlike fs.watch, follows a file that is created later or replaced by a rename.
  if (file !== undefined) watchFile(file, { interval: POLL_MS, persistent: false }, current);
  current();

  return {
    current,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
