import { NotdefError } from "@notdef/core";
import { LIMITS } from "@notdef/core/internal";
import { grouped, INPUT_LIMITS, mebibytes } from "../limits.ts";

const OPEN_BRACKET = 0x5b;
const OPEN_BRACE = 0x7b;

/** What the limits apply to: all that a server sends, or each message of a connection that stays open. */
export type MeterScope = "connection" | "message";

/** Weighs a server's bytes before they are parsed. Brackets inside strings count too, which errs safely. */
export class Meter {
  readonly #scope: MeterScope;
  readonly #sender: string;
  #bytes = 0;
  #containers = 0;

  constructor(scope: MeterScope, sender = "server") {
    this.#sender = sender;
    this.#scope = scope;
  }

  /** Throws once a limit is passed. */
  add(chunk: Uint8Array): void {
    this.#bytes += chunk.length;
    for (const byte of chunk) if (byte === OPEN_BRACKET || byte === OPEN_BRACE) this.#containers += 1;
    if (this.#bytes > LIMITS.listingBytes) throw this.#refusal(mebibytes(LIMITS.listingBytes));
    if (this.#containers > INPUT_LIMITS.containers) {
      throw this.#refusal(`${grouped(INPUT_LIMITS.containers)} objects and arrays`);
    }
  }

  endMessage(): void {
    if (this.#scope === "connection") return;
    this.#bytes = 0;
    this.#containers = 0;
  }

  #refusal(limit: string): NotdefError {
    const where = this.#scope === "message" ? " in one message" : "";
    return new NotdefError(
      "too-large",
      `The ${this.#sender} sent over ${limit}${where}, so it was disconnected.`,
    );
  }
}
