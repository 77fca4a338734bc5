import { RevealedText, type RevealedTextProps } from "@notdef/react";
import type { ReactElement } from "react";

/** A text as any page would draw it, beside the same text revealed. */
export function TextSample(props: RevealedTextProps): ReactElement {
  return (
    <div className="story-stack story-text">
      <div className="story-columns">
        <div>
          <h2>A plain paragraph</h2>
          <p className="story-box">{props.text}</p>
        </div>
        <div>
          <h2>RevealedText</h2>
          <p className="story-box">
            <RevealedText {...props} />
          </p>
        </div>
      </div>
    </div>
  );
}
