import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";
import { sourceAliases } from "../../../scripts/source-aliases.mjs";

// Radix locks the page's scrolling with a <style> element. Nothing else is inline.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "img-src 127.0.0.1:*/favicon.ico",
  "style-src-elem 'self' 'unsafe-inline'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const TYPES = { "/client.js": "text/javascript", "/client.css": "text/css" };

/** With React's development build, since only that one warns. */
async function buildHost(react, outDir) {
  const folderOf = (name) =>
    dirname(fileURLToPath(import.meta.resolve(`${name}${react === 18 ? "-18" : ""}/package.json`)));
  const entry = (name) => fileURLToPath(new URL(name, import.meta.url));
  const config = (options) => ({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"development"' },
    resolve: {
      alias: [
        ...sourceAliases,
        ...["react", "react-dom"].map((find) => ({ find, replacement: folderOf(find) })),
      ],
    },
    ssr: { noExternal: true },
    build: { outDir, emptyOutDir: false, minify: false, ...options },
  });
  const output = (entryFileNames) => ({ output: { entryFileNames } });
  const lib = { entry: entry("client.mjs"), formats: ["es"], cssFileName: "client" };
  await build(config({ lib, rolldownOptions: output("client.js") }));
  await build(config({ ssr: entry("server.mjs"), rolldownOptions: output("server.mjs") }));
  return import(pathToFileURL(join(outDir, "server.mjs")));
}

/** Serves the host under a strict content security policy, and lists the paths that were asked for. */
export async function serveHost(react) {
  const outDir = mkdtempSync(join(tmpdir(), "notdef-host-"));
  const { render } = await buildHost(react, outDir);
  const requests = [];
  let html;
  const server = createServer(({ url }, response) => {
    if (url !== "/favicon.ico") requests.push(url);
    response.setHeader("content-security-policy", POLICY);
    response.setHeader("content-type", `${TYPES[url] ?? "text/html"}; charset=utf-8`);
    response.end(TYPES[url] ? readFileSync(join(outDir, url)) : html);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;

  return {
    url,
    requests,
    /** Resolves to the markup that Node rendered, once the page has hydrated it. */
    async open(page, props) {
      const markup = render(props);
      html = `<!doctype html><html lang="en"><title>Host</title><link rel="stylesheet" href="/client.css">
        <script type="module" src="/client.js"></script>
        <div id="root" data-props="${encodeURIComponent(JSON.stringify(props))}">${markup}</div>`;
      await page.goto(url);
      await page.locator(`[data-react^="${react}."]`).waitFor();
      return markup;
    },
    close() {
      server.closeAllConnections();
      server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
