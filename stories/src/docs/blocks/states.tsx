import { AnchorMdx, DocsContext } from "@storybook/addon-docs/blocks";
import { type ReactElement, useContext } from "react";
import { withCode } from "./table.tsx";

/** Links to the stories of the page's component. Most open a modal, so they cannot share a page. */
export function States(): ReactElement {
  return (
    <ul className="docs-states sb-unstyled">
      {useContext(DocsContext)
        .componentStories()
        .map(({ id, name, parameters }) => (
          <li key={id}>
            <AnchorMdx href={`?path=/story/${id}`} target="_self">
              {name}
            </AnchorMdx>
            <span>{withCode(parameters.docs?.description?.story ?? "")}</span>
          </li>
        ))}
    </ul>
  );
}
