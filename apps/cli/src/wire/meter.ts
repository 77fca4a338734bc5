import { NotdefError } from "@notdef/core";
import { LIMITS } from "@notdef/core/internal";
import { Scale } from "../limits.ts";

/** What the limits apply to: all that a server sends, or each message of a connection that stays open. */
export type MeterScope = "connection" | "message";

/** Holds one side of a connection to the limits. */
export class Meter {
  readonly #scope: MeterScope;
  readonly #sender: string;
  #scale = new Scale(LIMITS.listingBytes);

  constructor(scope: MeterScope, sender = "server") {
    this.#scope = scope;
    this.#sender = sender;
  }

  /** Throws once a limit is passed. */
  add(chunk: Uint8Array): void {
    const limit = this.#scale.add(chunk);
    if (!limit) return;
    const where = this.#scope === "message" ? " in one message" : "";
    throw new NotdefError(
      "too-large",
      `The ${this.#sender} sent over ${limit}${where}, so it was disconnected.`,
    );
  }

  endMessage(): void {
    if (this.#scope === "message") this.#scale = new Scale(LIMITS.listingBytes);
  }
}
