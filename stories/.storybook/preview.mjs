import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "@notdef/react/styles.css";
import "../src/stories.css";

export default {
  tags: ["autodocs"],
  parameters: {
    layout: "padded",
    controls: { expanded: true },
    options: {
      storySort: { order: ["Introduction", "Playground", "Dialogs", "Techniques", "Text", "Components"] },
    },
  },
};
