import { mergeConfig } from "vite";
import { sourceAliases } from "../../scripts/source-aliases.mjs";

export default {
  framework: "@storybook/react-vite",
  stories: ["../src/**/*.mdx", "../src/**/*.stories.tsx"],
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (config) =>
    mergeConfig(config, { resolve: { alias: sourceAliases }, build: { chunkSizeWarningLimit: 2000 } }),
};
