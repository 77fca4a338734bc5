import { applyDecision, createReview, type Pin } from "notdef/core";
import { ReviewPanel } from "notdef/react";
import { useMemo, useState } from "react";
import "notdef/styles.css";

const server = { origin: "https://notes.example/mcp" };
const tools = [
  { name: "search_notes", description: "Finds notes by their words.", inputSchema: { type: "object" } },
  { name: "add_note", description: "Saves a new note.", inputSchema: { type: "object" } },
];

export function Example() {
  const [pins, setPins] = useState<Pin[]>([]);
  const review = useMemo(() => createReview({ server, listing: { tools }, pins }), [pins]);

  return (
    <ReviewPanel
      review={review}
      onDecide={(decision) => setPins([...pins, ...applyDecision(review, decision)])}
    />
  );
}
