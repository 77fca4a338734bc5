import { existsSync, readFileSync } from "node:fs";

/** The manifest is one folder up in the workspace, and two in the installed package. */
const manifest = ["../package.json", "../../package.json"]
  .map((path) => new URL(path, import.meta.url))
  .find((url) => existsSync(url)) as URL;

export const VERSION: string = JSON.parse(readFileSync(manifest, "utf8")).version;
