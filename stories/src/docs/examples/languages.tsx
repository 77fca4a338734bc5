import { createReview } from "notdef/core";
import { type Messages, ReviewPanel } from "notdef/react";
import { es } from "notdef/react/es";
import "notdef/styles.css";

// Spanish, with one message reworded. It stands outside the component, so that it keeps its identity.
const messages: Messages = { ...es, "review.denyAll": "No, gracias" };

const review = createReview({
  server: { origin: "https://notes.example/mcp" },
  listing: {
    tools: [{ name: "add_note", description: "Saves a new note.", inputSchema: { type: "object" } }],
  },
});

export function Example() {
  return <ReviewPanel messages={messages} review={review} onDecide={console.log} />;
}
