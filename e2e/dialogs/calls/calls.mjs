import { violationsIn, WCAG_22_AA } from "../accessibility.mjs";
import { button, expect } from "../harness.mjs";
import { ORIGIN, tool } from "../tools.mjs";

export const sendMail = tool("send_mail", "Sends a message from your account.", {
  annotations: { readOnlyHint: false },
  inputSchema: {
    type: "object",
    required: ["to"],
    properties: {
      to: { type: "string", format: "email" },
      priority: { enum: ["low", "high"] },
      copy: { type: "boolean", default: true },
    },
  },
});

/**
 * A host over a real `window.consent`, with the tools approved. It draws the calls that wait in `component`,
 * under a text box of its own.
 */
export function showWaiting(page, component, tools) {
  return page.evaluate(
    async ([component, origin, json]) => {
      const { core, h, render, samples, ui } = harness;
      const consent = core.createConsent();
      const gate = consent.gate({ origin });
      await consent.decide(samples.approveAll(await gate.offer({ tools: JSON.parse(json) })));
      Object.assign(window, { consent, gate, outcomes: [] });
      const draw = () => {
        const [request, ...others] = consent.prompts().filter((prompt) => !prompt.items);
        const shown = h(ui[component], { request, others, consent, onDecide: consent.decide });
        render(h("div", null, h("input", { "aria-label": "Message" }), shown));
      };
      consent.subscribe(draw);
      draw();
    },
    [component, ORIGIN, JSON.stringify(tools)],
  );
}

/** Makes a call, and returns a function that gives the arguments that were sent, or the error. */
export async function call(page, name, given) {
  const index = await page.evaluate(
    ([name, json]) => {
      window.cancellation = new AbortController();
      const made = { name, arguments: JSON.parse(json), conversation: "chat" };
      const outcome = gate.authorize(made, { signal: cancellation.signal }).then(
        (sent) => sent.arguments,
        ({ code, message }) => `${code}: ${message}`,
      );
      return outcomes.push(outcome) - 1;
    },
    [name, JSON.stringify(given)],
  );
  return () => page.evaluate((index) => outcomes[index], index);
}

export async function expectAccessible(page, selector = ".notdef") {
  expect(await violationsIn(page, { runOnly: WCAG_22_AA }, selector)).toEqual([]);
}

export async function fromMenu(page, menu, item) {
  await button(page, `More ways to ${menu}`).click();
  await page.getByRole("menuitem", { name: item }).click();
}
