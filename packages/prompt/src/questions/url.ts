/// <reference path="./punycode.d.ts" />
import type { ElicitationDecision, ElicitationRequest, Severity } from "@notdef/core";
import { revealAs } from "@notdef/core/internal";
import punycode from "punycode.js";
import { type PromptOptions, unmet } from "../live.ts";
import { type Caution, createQuestion, type QuestionPrompt } from "./question.ts";

export type UrlState = {
  mode: "url";
  message: string;
  /** What a yes opens. */
  url: string;
  /** Joined in this order, they are `url`. The host is in ASCII, as it is looked up. */
  parts: { scheme: string; user: string; host: string; rest: string };
  /** The host in its own script, where it is in Punycode. */
  unicodeHost?: string;
  /** The server's own spelling, where a browser reads it as something else. */
  written?: string;
};

export type UrlPrompt = QuestionPrompt<UrlState, ElicitationDecision> & { mode: "url" };

/** It opens nothing. Whoever draws it opens `state().url` once `decision("once")` has returned. */
export function createUrlPrompt(
  request: ElicitationRequest & { mode: "url" },
  options?: PromptOptions,
): UrlPrompt {
  const { message, url: written } = JSON.parse(request.canonical);
  const url = new URL(request.url);
  const scheme = `${url.protocol}//`;
  const { username, password, hostname, href } = url;
  const user = username || password ? href.slice(scheme.length, href.indexOf("@") + 1) : "";
  const unicodeHost = decodeHost(hostname);
  const state: UrlState = {
    mode: "url",
    message,
    url: href,
    parts: { scheme, user, host: hostname, rest: href.slice((scheme + user + hostname).length) },
    ...(unicodeHost !== hostname && { unicodeHost }),
    ...(written !== href && `${written}/` !== href && { written }),
  };
  const { prompt } = createQuestion<UrlState, ElicitationDecision>(
    {
      requestId: request.id,
      cautions: cautionsOf(url, unicodeHost),
      // A lookalike in the host has its own caution, and one in the rest is escaped by the time it is opened.
      findings: request.findings.filter(({ path, kind }) => path !== "/url" || kind !== "lookalike"),
      // A long message must not push the address out of sight.
      mustBeSeen: true,
      yes: ["once"],
      no: ["deny", "cancel"],
      readState: () => state,
      complete() {
        if (!/^https?:$/.test(url.protocol))
          throw unmet("Only an https or http address may be opened. Decline it.");
        return {};
      },
    },
    options,
  );
  return { ...prompt, mode: "url" };
}

function decodeHost(hostname: string): string {
  try {
    return punycode.toUnicode(hostname);
  } catch {
    // Some browsers let a label through that is not valid Punycode. It is then shown as it stands.
    return hostname;
  }
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
/** As in `bank.com.other.example`. `bank.com.au` has only one label to follow. */
const ENDING_IN_THE_MIDDLE = /\.(?:com|org|net|gov|edu)\.[^.]+\.[^.]/;

function cautionsOf({ protocol, username, password, hostname }: URL, unicodeHost: string): Caution[] {
  const imitates = unicodeHost
    .split(".")
    .some((label) => revealAs(label, "name").some(({ kind }) => kind === "lookalike"));
  const checks: [Caution["kind"], Severity, boolean][] = [
    ["user-name", "danger", username !== "" || password !== ""],
    ["lookalike-host", "danger", imitates],
    ["punycode", "warning", !imitates && /(?:^|\.)xn--/.test(hostname)],
    ["disguised-host", "warning", ENDING_IN_THE_MIDDLE.test(hostname)],
    // Traffic to this computer crosses no network.
    ["plain-http", LOOPBACK.test(hostname) ? "note" : "warning", protocol === "http:"],
  ];
  return checks
    .filter(([, , applies]) => applies)
    .map(([kind, severity]) => ({ kind, severity, subjects: [] }));
}
