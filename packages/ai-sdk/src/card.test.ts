import { expect, test, vi } from "vitest";
import { callCard } from "./card.ts";
import { writeRequest } from "./request.ts";

const partWith = (approval) => ({ type: "dynamic-tool", state: "approval-requested", approval });
const part = partWith({ id: "approval", requestReason: writeRequest({ id: "request" }) });

test("there is no card for text, or for an approval that the host asked for itself", () => {
  for (const other of [{ type: "text" }, partWith(), partWith({ requestReason: "It costs money." })]) {
    expect(callCard(other, {}, vi.fn())).toBeUndefined();
  }
});

test.each([
  ["deny", "store-unavailable", "deny"],
  ["always", "stale-decision", "once"],
  ["once", "store-unavailable", undefined],
  ["limited", "invalid-decision", undefined],
  ["edited", "stale-decision", undefined],
])("when %s fails with %s, the chat goes on as: %s", async (choice, code, recorded) => {
  const chat = { addToolApprovalResponse: vi.fn() };
  const { onDecide } = callCard(part, chat, () => Promise.reject({ code }));
  const failure = await onDecide({ requestId: "request", choice }).catch((error) => error);
  expect(failure).toEqual(recorded ? undefined : { code });
  const [response] = chat.addToolApprovalResponse.mock.lastCall ?? [];
  expect(callCard(partWith({ ...part.approval, ...response }), chat).decision?.choice).toBe(recorded);
});
