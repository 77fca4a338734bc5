// The suite imports `globSync`, which came with Node 22, for a command that is not run here.
import fs from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const FS_WITH_STUB = 'data:text/javascript,export * from "node:fs"; export const globSync = undefined;';

export const resolve = (specifier, context, next) =>
  next(specifier === "fs" && context.parentURL?.includes("/conformance/dist/") ? FS_WITH_STUB : specifier);

if (isMainThread && !fs.globSync) register(import.meta.url);
