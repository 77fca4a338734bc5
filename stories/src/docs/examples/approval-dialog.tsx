import { applyDecision, createReview, type Decision, type Pin, type Review } from "notdef/core";
import { ApprovalDialog } from "notdef/react";
import { useState } from "react";
import "notdef/styles.css";

const server = { origin: "https://notes.example/mcp" };
const tools = [
  { name: "search_notes", description: "Finds notes by their words.", inputSchema: { type: "object" } },
  { name: "add_note", description: "Saves a new note.", inputSchema: { type: "object" } },
];

export function Example() {
  const [pins, setPins] = useState<Pin[]>([]);
  const [review, setReview] = useState<Review>();

  function decide(decision: Decision) {
    if (review) setPins([...pins, ...applyDecision(review, decision)]);
    setReview(undefined);
  }

  return (
    <>
      <button type="button" onClick={() => setReview(createReview({ server, listing: { tools }, pins }))}>
        Review two tools
      </button>
      <output>Decisions stored: {pins.length}</output>
      <ApprovalDialog review={review} onDecide={decide} />
    </>
  );
}
