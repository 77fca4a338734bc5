// The whole of an embedding in which Node holds the consent: requests one way, and a nudge the other.
import { type CallDecision, type Consent, type Decision, NotdefError, type Pin } from "@notdef/core";

/** Paths are relative, so each request carries the token in the page's own address. */
export async function request<Answer = void>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(
    `api/${path}`,
    body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) },
  );
  const answer = await response.json();
  if (response.ok) return answer;
  throw answer.code ? new NotdefError(answer.code, answer.message) : new Error(answer.message);
}

const events = new EventSource("api/events");

/** Calls the listener when anything changes in Node, and on connecting, when something may have. */
export function subscribe(listener: () => void): () => void {
  const stop = new AbortController();
  for (const type of ["open", "message"]) events.addEventListener(type, () => listener(), stop);
  return () => stop.abort();
}

export function subscribeToConnection(listener: (isConnected: boolean) => void): () => void {
  const stop = new AbortController();
  events.addEventListener("open", () => listener(true), stop);
  events.addEventListener("error", () => listener(false), stop);
  return () => stop.abort();
}

/** Stands in for the consent. It decides nothing: Node checks each decision against what it offered. */
export const consent = {
  subscribe,
  pending: () => request<ReturnType<Consent["pending"]>>("pending"),
  failure: () => request<ReturnType<Consent["failure"]>>("failure"),
  decide: (decision: Decision | CallDecision) => request("decide", decision),
  pins: () => request<Pin[]>("pins"),
  revoke: (ids: string[]) => request("revoke", { ids }),
};
