import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

type File = { type: string; body: string };

export type Page = (path: string, nonce: string) => File | undefined;

const FOLDER = fileURLToPath(new URL("../console", import.meta.url));
const NONCE_PLACEHOLDER = "STYLE_NONCE";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** Reads the built console once, so that no request's path ever reaches the file system. */
export function loadPage(): Page {
  if (!existsSync(FOLDER)) throw new Error("The console is not built. Run npm run prepare.");
  const files = new Map<string, File>();
  for (const path of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
    const type = TYPES[extname(path)];
    if (type) files.set(path.replaceAll("\\", "/"), { type, body: readFileSync(join(FOLDER, path), "utf8") });
  }
  return (path, nonce) => {
    if (path !== "") return files.get(path);
    const index = files.get("index.html");
    return index && { ...index, body: index.body.replace(NONCE_PLACEHOLDER, nonce) };
  };
}
