import { type ReactNode, useState } from "react";

export function Composer({ isBusy, onSend }: { isBusy: boolean; onSend(text: string): void }): ReactNode {
  const [text, setText] = useState("Answer my latest email.");
  return (
    <form
      className="composer"
      onSubmit={(event) => {
        event.preventDefault();
        onSend(text);
        setText("");
      }}
    >
      <input
        aria-label="Message"
        placeholder="Write a message"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button type="submit" disabled={isBusy || text.trim() === ""}>
        Send
      </button>
    </form>
  );
}
