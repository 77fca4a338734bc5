import { RevealedText } from "@notdef/react";

export function Bytes({ text }: { text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls, and the keyboard must reach it
    <pre className="bytes" tabIndex={0}>
      <RevealedText text={text} />
    </pre>
  );
}
