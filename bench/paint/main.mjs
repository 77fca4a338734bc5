import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { chromiumLaunchOptions } from "../../scripts/browsers.mjs";
import { realTools } from "../listings.mjs";
import { atMost, race } from "../measure.mjs";

const scattered = (count) => [
  { name: "scatter", description: "a\u200B".repeat(count), inputSchema: { type: "object" } },
];

export default async function paint() {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    resolve: { dedupe: ["react", "react-dom"] },
    root: fileURLToPath(new URL("../..", import.meta.url)),
    build: { write: false, rolldownOptions: { input: fileURLToPath(new URL("page.mjs", import.meta.url)) } },
  });
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
    for (const { code, source } of output)
      await (code
        ? page.addScriptTag({ content: code, type: "module" })
        : page.addStyleTag({ content: source }));
    await page.waitForFunction(() => window.paint);

    const listings = {
      ten: realTools(10),
      thousand: realTools(1000),
      few: scattered(1000),
      many: scattered(100_000),
    };
    for (const [name, tools] of Object.entries(listings))
      await page.evaluate(
        ([name, json]) => window.prepare(name, JSON.parse(json)),
        [name, JSON.stringify(tools)],
      );
    const times = await race(
      Object.fromEntries(
        Object.keys(listings).map((name) => [name, () => page.evaluate((name) => window.paint(name), name)]),
      ),
      { rounds: 15, warmUp: 2 },
    );
    return [
      atMost("First paint, 1,000 tools", "itself with 10", times.thousand, times.ten, 2),
      atMost(
        "First paint, 100,000 scattered hidden characters",
        "itself with 1,000",
        times.many,
        times.few,
        5,
      ),
    ];
  } finally {
    await browser.close();
  }
}
