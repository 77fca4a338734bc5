import { GLOBALS_UPDATED } from "storybook/internal/core-events";
import { addons } from "storybook/manager-api";
import { create } from "storybook/theming";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function chromeFor(theme) {
  const isDark = theme === "dark" || (theme !== "light" && systemIsDark.matches);
  return create({
    base: isDark ? "dark" : "light",
    brandTitle: "notdef",
    brandUrl: "./",
    brandTarget: "_self",
  });
}

addons.setConfig({
  theme: chromeFor("system"),
  layoutCustomisations: {
    showPanel: ({ storyId }, isShown) => isShown && !storyId?.startsWith("playground--"),
  },
});

// The sidebar and the toolbar follow the theme of the pages.
addons.register("notdef/theme", (api) => {
  const follow = (theme) => api.setOptions({ theme: chromeFor(theme) });
  api.on(GLOBALS_UPDATED, ({ globals }) => follow(globals.theme));
  systemIsDark.addEventListener("change", () => follow(api.getGlobals().theme));
});
