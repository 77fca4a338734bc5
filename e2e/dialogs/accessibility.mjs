import { createRequire } from "node:module";

export const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** AxeBuilder would send its larger build for each run, which takes longer than the run. */
export async function runAxe(page, options, within = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  return page.evaluate(
    async ([within, options]) => {
      const { violations, incomplete } = await axe.run(within, { resultTypes: ["violations"], ...options });
      return { violations, incomplete };
    },
    [within, options],
  );
}

export async function violationsIn(page, options, within) {
  const { violations } = await runAxe(page, options, within);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
