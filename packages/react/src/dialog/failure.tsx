import type { ReactElement } from "react";
import { Icon } from "../icon.tsx";
import { Untrusted } from "../text/untrusted.tsx";

export function Failure({ title, message }: { title?: string; message: string }): ReactElement {
  return (
    <div className="notdef-failure" role="alert">
      <Icon name="danger" />
      <p>
        {title && <b>{title} </b>}
        <Untrusted text={message} />
      </p>
    </div>
  );
}

/** An error that has crossed IPC may be no more than an object with a message. */
export function messageOf(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message ?? error);
}
