import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { preview } from "vite";

const outDir = fileURLToPath(new URL("../stories/storybook-static", import.meta.url));

/**
 * Playwright's global set-up. The port is any free one unless NOTDEF_STORYBOOK_PORT names it, so that
 * several checkouts can test at once. Workers read the config again, and find the address there.
 */
export default async function serveStorybook() {
  const server = await preview({
    configFile: false,
    logLevel: "warn",
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: Number(process.env.NOTDEF_STORYBOOK_PORT ?? 0), strictPort: true },
    plugins: [{ name: "explain-missing-storybook", configurePreviewServer: explainIfMissing }],
  });
  process.env.NOTDEF_STORYBOOK_URL = server.resolvedUrls.local[0];
  return () => server.close();
}

/** Only the projects that open a story need the build, so its absence fails them and no others. */
function explainIfMissing({ middlewares }) {
  if (existsSync(outDir)) return;
  middlewares.use((request) => {
    console.error("Storybook is not built. Run `npm run build --prefix stories`, or `npm test`.");
    request.destroy();
  });
}
