import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export type Page = (path: string, nonce: string) => { type: string; body: string } | undefined;

const BUILT_PAGE = fileURLToPath(new URL("../console", import.meta.url));
const NONCE_PLACEHOLDER = "STYLE_NONCE";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** Reads the built console once, so that no request's path ever reaches the file system. */
export function loadPage(folder = BUILT_PAGE): Page {
  if (!existsSync(join(folder, "index.html")))
    throw new Error("The console is not built. Run npm run prepare.");
  const files = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((path) => {
      const type = TYPES[extname(path)];
      if (!type) return [];
      return [
        [path.replaceAll("\\", "/"), { type, body: readFileSync(join(folder, path), "utf8") }] as const,
      ];
    }),
  );
  return (path, nonce) => {
    const file = files.get(path || "index.html");
    return file?.type === TYPES[".html"] && file
      ? { ...file, body: file.body.replace(NONCE_PLACEHOLDER, nonce) }
      : file;
  };
}
