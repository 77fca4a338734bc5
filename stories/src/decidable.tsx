import { type ReactElement, useState } from "react";

type DecidableProps<Answer> = {
  isOpenAtFirst?: boolean;
  opener?: string;
  children: (onDecide: (answer: Answer) => void) => ReactElement;
};

/** Plays the host: keeps a dialog open until it is answered, then shows the answer. */
export function Decidable<Answer>({
  isOpenAtFirst = true,
  opener = "Open the dialog",
  children,
}: DecidableProps<Answer>): ReactElement {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  const [answer, setAnswer] = useState<Answer>();
  const decide = (given: Answer): void => {
    setAnswer(given);
    setOpen(false);
  };
  return (
    <div className="story-stack">
      <button type="button" className="story-button" onClick={() => setOpen(true)}>
        {opener}
      </button>
      {answer !== undefined && <pre data-testid="answer">{JSON.stringify(answer, null, 2)}</pre>}
      {isOpen && children(decide)}
    </div>
  );
}
