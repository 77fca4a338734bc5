import { type Outline, summaryOf } from "@notdef/prompt/internal";
import { memo, type ReactElement } from "react";
import { useMessages } from "../appearance.tsx";
import { Icon } from "../icon.tsx";

export const Summary = memo(function Summary({ outline }: { outline: Outline }): ReactElement {
  const t = useMessages();
  return (
    <ul className="notdef-summary">
      {summaryOf(outline, t).map(({ text, severity }, index) => (
        <li key={index} data-severity={severity}>
          {severity && <Icon name={severity} label={t[`severity.${severity}`]} />}
          {text}
        </li>
      ))}
    </ul>
  );
});
