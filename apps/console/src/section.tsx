import type { ReactNode } from "react";

type Props = { id: string; title: string; lead: ReactNode; children: ReactNode };

export function Section({ id, title, lead, children }: Props) {
  return (
    <section id={id} className="section" aria-labelledby={`${id}-title`}>
      <header>
        <h2 id={`${id}-title`}>{title}</h2>
        <p className="muted">{lead}</p>
      </header>
      {children}
    </section>
  );
}
