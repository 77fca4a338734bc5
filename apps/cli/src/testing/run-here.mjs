import { Readable } from "node:stream";
import { vi } from "vitest";

// Colour is decided when the command is loaded.
process.env.NO_COLOR = "1";
const { runProgram } = await import("../program.ts");
const { reportFailure } = await import("../terminal/process.ts");

/** Runs the command in this process, so only one at a time. */
export async function runHere(args, { input = "", cwd, env }) {
  const output = { stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])),
    ...Object.keys(output).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        output[name] += text;
        return true;
      }),
    ),
  ];
  const home = process.cwd();
  process.chdir(cwd);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    const code = await runProgram(args).catch(reportFailure);
    return { code, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
    process.chdir(home);
  }
}
