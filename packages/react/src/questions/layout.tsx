import type { Caution, QuestionPrompt, QuestionState } from "@notdef/prompt";
import { type ReactElement, type ReactNode, type RefObject, useEffect, useRef } from "react";
import { useMessages } from "../appearance.tsx";
import { Findings } from "../descriptor/findings.tsx";
import { Confirmation, Footer } from "../dialog/footer.tsx";
import { Icon } from "../icon.tsx";
import { onceInView } from "../in-view.ts";
import { Untrusted } from "../text/untrusted.tsx";

type LayoutProps = {
  prompt: Pick<QuestionPrompt<unknown, never>, "seen" | "confirm">;
  state: QuestionState;
  /** The name of the pane that scrolls. */
  label: string;
  error: string | undefined;
  /** For the footer, while it has no rule to tell of. */
  remark?: string;
  buttons: ReactNode;
  /** The request. Whatever in it has `data-evidence` must have been in view before a yes. */
  children: ReactNode;
};

/** All of a question below its header: what to weigh, the request, and the footer. */
export function Layout({
  prompt,
  state,
  label,
  error,
  remark,
  buttons,
  children,
}: LayoutProps): ReactElement {
  const t = useMessages();
  const pane = useRef<HTMLElement>(null);
  const showUnseen = useEvidence(pane, prompt.seen);
  const { cautions, findings, first, confirmation, awaits } = state;

  const found = <Findings findings={findings} advice={t["question.advice"]} />;

  let footnote: ReactNode = remark && <span className="notdef-muted">{remark}</span>;
  if (awaits === "viewing") {
    footnote = (
      <button type="button" className="notdef-link" onClick={showUnseen}>
        {t["question.unseen"]}
      </button>
    );
  } else if (confirmation !== "needless") {
    footnote = (
      <Confirmation checked={confirmation === "given"} onChange={prompt.confirm}>
        {t["question.confirm"]}
      </Confirmation>
    );
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must take the focus */}
      <section ref={pane} className="notdef-question notdef-scroll" aria-label={label} tabIndex={0}>
        {first === "findings" && found}
        {cautions.length > 0 && (
          <div className="notdef-findings" data-severity={cautions[0]?.severity}>
            {cautions.map((caution) => (
              <CautionRow key={caution.kind} {...caution} />
            ))}
          </div>
        )}
        {first === "cautions" && found}
        {children}
      </section>
      <Footer error={error} remark={footnote}>
        {buttons}
      </Footer>
    </>
  );
}

/** Reports when all the evidence has been in view. Returns a function that scrolls to the next piece. */
function useEvidence(pane: RefObject<HTMLElement | null>, onSeen: () => void): () => void {
  const unseen = useRef(new Set<Element>());
  useEffect(() => {
    const pieces = new Set(pane.current?.querySelectorAll("[data-evidence]"));
    unseen.current = pieces;
    if (pieces.size === 0) onSeen();
    const stops = [...pieces].map((piece) =>
      onceInView([piece], 0, () => {
        pieces.delete(piece);
        if (pieces.size === 0) onSeen();
      }),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [pane, onSeen]);
  return () => {
    // The link that was pressed is about to go, and the focus must not go with it.
    pane.current?.focus({ preventScroll: true });
    [...unseen.current][0]?.scrollIntoView({ block: "center" });
  };
}

const MAX_SUBJECTS = 6;

function CautionRow({ kind, severity, subjects }: Caution): ReactElement {
  const t = useMessages();
  return (
    <div className="notdef-finding" data-severity={severity} data-caution={kind} data-evidence="">
      <Icon name={severity} label={t[`severity.${severity}`]} />
      <p>
        <b>
          {t[`caution.${kind}`]}
          {t.fullStop}
        </b>{" "}
        <span className="notdef-muted">{t[`cautionWhy.${kind}`]}</span>
        {subjects.slice(0, MAX_SUBJECTS).map((subject, index) => (
          <span key={index}>
            {" "}
            <span className="notdef-subject notdef-name">
              <Untrusted text={subject} as="identifier" />
            </span>
          </span>
        ))}
        {subjects.length > MAX_SUBJECTS && ` ${t.andMore(subjects.length - MAX_SUBJECTS)}`}
      </p>
    </div>
  );
}
