import { createReview } from "notdef/core";
import { ReviewPanel } from "notdef/react";
import "notdef/styles.css";
import "./brand.css";

const review = createReview({
  server: { origin: "https://notes.example/mcp" },
  listing: {
    tools: [{ name: "add_note", description: "Saves a new note.", inputSchema: { type: "object" } }],
  },
});

export function Example() {
  return <ReviewPanel className="brand" review={review} onDecide={console.log} />;
}
