// A host as it could be written against the first release. It must compile and work unchanged, so never edit it.
import {
  applyDecision,
  type CallDecision,
  type CallRequest,
  type Consent,
  createConsent,
  createReview,
  type Decision,
  type Gate,
  NotdefError,
  type Pin,
  type PinStore,
  type Policy,
  type Review,
} from "notdef/core";
import { type GuardEvent, guard } from "notdef/mcp";
import {
  ApprovalDialog,
  ApprovedTools,
  ConsentHost,
  DescriptorView,
  FieldDiff,
  type Messages,
  RevealedText,
  ToolCallDialog,
} from "notdef/react";
import { es } from "notdef/react/es";
import { memoryStore } from "notdef/stores/memory";
import { unstorageStore } from "notdef/stores/unstorage";
import type { ReactElement } from "react";
import { renderToString } from "react-dom/server";
import { createStorage } from "unstorage";
import type { ReleasedMessages } from "./messages.js";

const server = { origin: "https://notes.example/mcp", account: "one", label: "Notes" };
const listing = {
  tools: [{ name: "list_notes", description: "Lists notes.", inputSchema: { type: "object" } }],
};
const policy: Policy = { concealed: "ask", calls: "ask", drift: "ask", omit: ["/_meta"] };

/** A store that keeps a pin in columns, and so only the members that it knows. */
function columnStore(): PinStore {
  const rows = new Map<string, string>();
  const columns = `id serverId origin version kind name verdict canonical digest received receivedDigest
    alwaysAllow decidedAt checksum`.split(/\s+/);
  return {
    read: async () => [...rows.values()].map((row): Pin => JSON.parse(row)),
    async write({ put, remove }) {
      for (const id of remove) rows.delete(id);
      for (const pin of put) rows.set(pin.id, JSON.stringify(pin, columns));
    },
  };
}

/** A host's own stand-ins for the library's objects. */
function bridgeTo(consent: Consent): Consent {
  const { gate, pending, subscribe, decide, pins, revoke, failure } = consent;
  return { gate, pending, subscribe, decide, pins, revoke, failure };
}

function wrap(gate: Gate): Gate {
  const { server, policy, offer, approved, review, authorize, refresh, subscribe, ended, close } = gate;
  return { server, policy, offer, approved, review, authorize, refresh, subscribe, ended, close };
}

const approveAll = ({ id, items }: Review): Decision => ({
  reviewId: id,
  approve: items.map(({ key, digest }) => ({ key, digest })),
  deny: [],
});

async function approveCallAndRevoke(store: PinStore): Promise<unknown[]> {
  const consent = bridgeTo(createConsent({ store, policy, hostTools: ["search"] }));
  const gate = wrap(consent.gate(server));
  await consent.decide(approveAll(await gate.offer(listing)));

  let asked = 0;
  consent.subscribe(() => {
    const request = consent.pending().find((prompt): prompt is CallRequest => !("items" in prompt));
    if (request && asked++ === 0) void consent.decide({ requestId: request.id, choice: "always" });
  });
  await gate.authorize({ name: "list_notes" });
  const second = await gate.authorize({ name: "list_notes", arguments: { all: true } });
  const pins = await consent.pins();
  await consent.revoke(pins);
  const refusal = await gate
    .authorize({ name: "list_notes" })
    .catch((error) => error instanceof NotdefError && error.code);
  return [second, pins.map(({ verdict, alwaysAllow }) => [verdict, alwaysAllow]), refusal];
}

export function guarded<Transport extends Parameters<typeof guard>[0]>(
  transport: Transport,
  gate: Gate,
): Transport {
  return guard(transport, wrap(gate), { fence: true, onEvent: (event: GuardEvent) => event.server.origin });
}

export function Dialogs(props: {
  consent: Consent;
  review: Review;
  wording: ReleasedMessages;
}): ReactElement {
  const { consent, review, wording } = props;
  const messages: Messages = { ...es, ...wording };
  const server = review.server;
  const request: CallRequest = {
    id: "1",
    server,
    name: "a",
    digest: "",
    canonical: "{}",
    findings: [],
    defaults: [],
  };
  const bridge = {
    pending: async () => consent.pending(),
    subscribe: consent.subscribe,
    decide: (decision: Decision | CallDecision) => consent.decide(decision),
    pins: (): Promise<Pin[]> => consent.pins(),
    revoke: (ids: string[]) => consent.revoke(ids),
  };
  return (
    <>
      <ConsentHost consent={bridge} messages={messages} theme="dark" dir="rtl" requireViewing />
      <ApprovedTools consent={bridge} className="wide" />
      <ApprovalDialog review={review} onDecide={bridge.decide} waiting={1} container={null} />
      <ToolCallDialog request={request} onDecide={bridge.decide} />
      <FieldDiff before='"a"' after='"b"' path="/title" />
    </>
  );
}

const review = createReview({ server, listing });
const pins = applyDecision(review, approveAll(review));
const page = renderToString(
  <>
    {review.items.map((item) => (
      <DescriptorView key={item.key} item={item} messages={{ "view.bytes": "Octets" }} />
    ))}
    <RevealedText text={"a\u200Bb"} />
  </>,
);

console.log(
  JSON.stringify({
    status: createReview({ server, listing, pins }).items[0]?.status,
    page: ["Lists notes.", "Octets", "data-codepoints"].map((text) => page.includes(text)),
    stores: await Promise.all(
      [memoryStore(), columnStore(), unstorageStore(createStorage())].map(approveCallAndRevoke),
    ),
  }),
);
