import type { SentencePart } from "@notdef/prompt";
import type { ReactElement } from "react";
import { Path } from "../descriptor/path.tsx";
import { Untrusted } from "../text/untrusted.tsx";

/** Our words, with a server's text set apart between them. */
export function Sentence({ parts, isStatic }: { parts: SentencePart[]; isStatic?: boolean }): ReactElement {
  return (
    <span className="notdef-sentence">
      {parts.map((part, index) => {
        if (typeof part === "string") return part;
        return (
          <span key={index} className="notdef-term">
            {"pointer" in part ? (
              <Pointer pointer={part.pointer} />
            ) : (
              <Untrusted text={part.text} as="identifier" isStatic={isStatic} />
            )}
          </span>
        );
      })}
    </span>
  );
}

/** A trail of keys ends in a space, which a sentence has no use for when there is one key. */
function Pointer({ pointer }: { pointer: string }): ReactElement {
  return /^\/[^/~]+$/.test(pointer) ? (
    <Untrusted text={pointer.slice(1)} as="identifier" />
  ) : (
    <Path pointer={pointer} />
  );
}
