import { Source } from "@storybook/addon-docs/blocks";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import "./example.css";

type CodeProps = { code: string; language?: ComponentProps<typeof Source>["language"]; file?: string };

/** Code to copy. Storybook's light colours for code are too faint to read, so it is dark in both themes. */
export function Code({ code, language = "tsx", file }: CodeProps): ReactElement {
  return (
    <figure className="docs-code">
      {file && <figcaption className="sb-unstyled">{file}</figcaption>}
      <Source code={code.trimEnd()} language={language} dark />
    </figure>
  );
}

/** An example that runs. Give it the component of the very file whose code stands beside it. */
export function Live({ children }: { children: ReactNode }): ReactElement {
  const [run, setRun] = useState(0);
  return (
    <div className="docs-live sb-unstyled">
      <div className="docs-live-bar">
        <span>Live example</span>
        <button type="button" onClick={() => setRun(run + 1)}>
          Start again
        </button>
      </div>
      <div key={run} className="docs-stage">
        {children}
      </div>
    </div>
  );
}
