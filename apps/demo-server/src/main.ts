import { parseArgs } from "node:util";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "./server.ts";
import { watchState } from "./state.ts";

function stateFile(): string | undefined {
  try {
    return parseArgs({ options: { state: { type: "string" } } }).values.state;
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: main.js [--state FILE]`);
    process.exit(2);
  }
}

const state = watchState(stateFile());
serveStdio(() => createServer(state));
