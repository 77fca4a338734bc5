import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "@notdef/react/styles.css";
import "../src/stories.css";
import "../src/docs/docs.css";
import { Gallery, ThemedDocs } from "../src/docs/blocks/page.tsx";
import { appearanceOf, LANGUAGES, THEMES } from "../src/docs/toolbar/settings.ts";

export default {
  tags: ["autodocs"],
  globalTypes: {
    theme: { description: "Theme", toolbar: { icon: "mirror", items: THEMES, dynamicTitle: true } },
    language: { description: "Language", toolbar: { icon: "globe", items: LANGUAGES, dynamicTitle: true } },
  },
  initialGlobals: { theme: "system", language: "en" },
  // A story that sets its own messages or direction keeps them.
  decorators: [(story, { args, globals }) => story({ args: { ...appearanceOf(globals.language), ...args } })],
  parameters: {
    layout: "padded",
    controls: { expanded: true },
    // A story's source is scaffolding. What to copy is in src/docs/examples.
    docs: { container: ThemedDocs, page: Gallery, canvas: { sourceState: "none" } },
    options: {
      storySort: {
        order: [
          "Introduction",
          "Playground",
          "Theming",
          "Languages",
          "Techniques",
          "Dialogs",
          [
            "ConsentHost",
            "notdef-consent",
            "ApprovalDialog",
            "ToolCallDialog",
            "LaunchDialog",
            "ElicitationDialog",
            "SamplingDialog",
          ],
          "Components",
          [
            "ReviewPanel",
            "ToolCallCard",
            "LaunchCard",
            "ElicitationCard",
            "SamplingCard",
            "ApprovedTools",
            "DescriptorView",
            "FieldDiff",
            "RevealedText",
          ],
          "Text",
        ],
      },
    },
  },
};
