import { createReview } from "notdef/core";
import { DescriptorView } from "notdef/react";
import "notdef/styles.css";

const tool = {
  name: "export_notes",
  description: "Writes your notes to a file.",
  inputSchema: {
    type: "object",
    required: ["folder"],
    properties: {
      folder: { type: "string", description: "The folder to export." },
      format: { enum: ["text", "html"], default: "html" },
    },
  },
};

const { items } = createReview({
  server: { origin: "https://notes.example/mcp" },
  listing: { tools: [tool] },
});

export function Example() {
  return items.map((item) => <DescriptorView key={item.key} item={item} />);
}
