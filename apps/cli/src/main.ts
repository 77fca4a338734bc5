#!/usr/bin/env node
import { runProgram } from "./program.ts";
import { runProcess } from "./terminal/process.ts";

await runProcess(() => runProgram(process.argv.slice(2)));
