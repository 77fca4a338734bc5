import { NotdefError } from "@notdef/core";
import { printable } from "@notdef/core/internal";

function reasonOf(cause: unknown): string {
  // Node reports a host that refuses on each of its addresses as one error with no message.
  if (cause instanceof AggregateError && !cause.message) return cause.errors.map(reasonOf).join("; ");
  return cause instanceof Error ? cause.message : String(cause);
}

/** For `catch`: turns any failure into an error that names the store and the cause. */
export function explainFailure(store: string): (cause: unknown) => never {
  return (cause) => {
    const reason = reasonOf(cause);
    const code = cause instanceof NotdefError ? cause.code : undefined;
    if (code === "store-conflict") throw cause;
    if (code === "store-corrupt" || code === "store-newer") {
      throw new NotdefError(code, printable(`${store} cannot be read. ${reason}`), { cause });
    }
    const message = `${store} cannot be used (${reason}). Nothing is approved until that is put right.`;
    throw new NotdefError("store-unavailable", printable(message), { cause });
  };
}
