import { constants } from "node:os";
import { NotdefError } from "@notdef/core";
import { complain } from "./output.ts";
import { printable } from "./printable.ts";

export const EXIT = { clear: 0, found: 1, failed: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const farewells = new Set<() => Promise<void>>();

/** Has the process wait for this before it exits, on Ctrl-C too. Returns the way to take that back. */
export function beforeEnding(farewell: () => Promise<void>): () => void {
  farewells.add(farewell);
  return () => farewells.delete(farewell);
}

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((done) => stream.write("", done));

export function reportFailure(error: unknown): ExitCode {
  const message = error instanceof Error ? error.message : String(error);
  // Only our own messages have lines; a line break in any other could be a server's.
  const lines = error instanceof NotdefError ? message.split("\n") : [message];
  complain(lines.map(printable).join("\n"));
  return EXIT.failed;
}

/** Runs a job as the whole process. However it ends, no stack trace is shown and no server is left running. */
export async function runProcess(job: () => Promise<ExitCode>): Promise<void> {
  let isEnding = false;

  async function end(code: number): Promise<void> {
    if (isEnding) return;
    isEnding = true;
    await Promise.all([...farewells].map((farewell) => farewell()));
    if (code <= EXIT.failed) await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
    process.exit(code);
  }

  function fail(error: unknown): Promise<void> {
    if (!isEnding) reportFailure(error);
    return end(EXIT.failed);
  }

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    const code = 128 + constants.signals[signal];
    process.on(signal, () => (isEnding ? process.exit(code) : end(code)));
  }
  // A reader that stops early, such as `head`, is no failure. A full disk is.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
  process.stderr.on("error", () => {});
  process.on("uncaughtException", fail);

  await job().then(end, fail);
}
