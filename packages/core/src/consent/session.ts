import { NotdefError } from "../error.ts";
import type { Policy } from "../policy/types.ts";
import type { Candidate } from "../review/examine.ts";
import { type Judged, judge } from "../review/judge.ts";
import type { Neighbour } from "../review/provenance.ts";
import type { Item, Pin, ServerView } from "../review/types.ts";
import { quoted } from "../text/escape.ts";
import type { Call } from "./types.ts";

export type Approval = Judged["approvals"][number];

export const awaitsDecision = ({ status }: Item): boolean => status === "new" || status === "changed";

/** The state of one connection: its last listing, and what the pins make of it. Synchronous, with no effects. */
export class Session {
  server: ServerView;
  candidates: Candidate[] | undefined;
  judged: Judged | undefined;
  endedBecause: string | undefined;
  mayAsk = true;
  readonly #policy: Readonly<Policy>;
  #approvals = new Map<string, Approval>();
  #everDelivered = new Set<string>();
  #dismissed = new Set<string>();

  constructor(server: ServerView, policy: Readonly<Policy>) {
    this.server = server;
    this.#policy = policy;
  }

  /** Returns whether what is delivered has changed. */
  evaluate(pins: Pin[] | undefined, neighbours: Neighbour[]): boolean {
    const { candidates, server } = this;
    const wasEnded = this.endedBecause !== undefined;
    this.judged = candidates && pins && judge(candidates, { server, pins, neighbours, policy: this.#policy });

    this.#dismissed = new Set(
      this.#versions(awaitsDecision).filter((version) => this.#dismissed.has(version)),
    );

    // Only a change to what this session was given ends it. A fresh one must be able to ask.
    const drifted = this.judged?.drifted.find(({ kind, name }) => this.#everDelivered.has(`${kind}:${name}`));
    if (drifted && this.#policy.drift === "end-session") {
      this.endedBecause ??= `This session has ended because ${quoted(drifted.name)} changed after it was approved. Connect again to review it.`;
    }

    const previous = [...this.#approvals.values()];
    const current = this.endedBecause === undefined ? (this.judged?.approvals ?? []) : [];
    this.#approvals = new Map(
      current.map((approval) => [`${approval.item.kind}:${approval.calledAs}`, approval]),
    );
    if (this.#policy.drift === "end-session")
      for (const { item } of current) this.#everDelivered.add(item.key);
    return (
      wasEnded !== (this.endedBecause !== undefined) ||
      previous.length !== current.length ||
      current.some(({ item }, index) => item.digest !== previous[index]?.item.digest)
    );
  }

  approvals(): Approval[] {
    return [...this.#approvals.values()];
  }

  /** The approval that covers a call, or the reason that none does. */
  approvalFor({ name, digest, kind = "tool" }: Call): Approval | NotdefError {
    if (this.endedBecause !== undefined) return new NotdefError("session-ended", this.endedBecause);
    const approval = this.#approvals.get(`${kind}:${name}`);
    if (approval && (digest === undefined || digest === approval.item.digest)) return approval;
    const cause = approval
      ? "has been approved with another definition since. List again before calling it"
      : this.#whyNot(kind, name);
    return new NotdefError("not-approved", `The ${kind} ${quoted(name)} ${cause}.`);
  }

  #whyNot(kind: string, name: string): string {
    const index = this.candidates?.findIndex(
      (item) => item.kind === kind && [item.delivered.name, item.cleaned?.name].includes(name),
    );
    const status = this.judged?.review.items[index ?? -1]?.status;
    if (status === "changed") return "has changed since it was approved, and needs approval again";
    if (status === "denied" || status === "blocked") return `was ${status}`;
    return status === "new" ? "has not been approved yet" : "is not on offer under that name";
  }

  /** The received bytes of the items that pass a test. */
  #versions(test: (item: Item) => boolean): string[] {
    const items = this.judged?.review.items;
    return (
      this.candidates?.flatMap(({ pinned }, index) =>
        items?.[index] && test(items[index]) ? pinned.digest : [],
      ) ?? []
    );
  }

  needsPerson(): boolean {
    const mayAsk = this.mayAsk && this.endedBecause === undefined;
    return mayAsk && this.#versions(awaitsDecision).some((version) => !this.#dismissed.has(version));
  }

  /** Stops asking about some items, for as long as these bytes of theirs await a decision. */
  dismiss(test: (item: Item) => boolean): void {
    for (const version of this.#versions(test)) this.#dismissed.add(version);
  }

  remind(): void {
    this.#dismissed.clear();
  }
}
