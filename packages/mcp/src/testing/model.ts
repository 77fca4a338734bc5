import { MockLanguageModelV4 } from "ai/test";

/** A model that makes these calls, one a step, and then stops. `input()` is everything that it was sent. */
export function recordingModel(...calls) {
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  const model = new MockLanguageModelV4({
    async doGenerate() {
      const call = calls.shift();
      const content = call
        ? {
            type: "tool-call",
            toolCallId: `${calls.length}`,
            toolName: call.name,
            input: JSON.stringify(call.arguments),
          }
        : { type: "text", text: "Done." };
      return {
        content: [content],
        finishReason: { unified: call ? "tool-calls" : "stop" },
        usage,
        warnings: [],
      };
    },
  });
  const input = () => JSON.stringify(model.doGenerateCalls.map(({ prompt, tools }) => ({ prompt, tools })));
  return { model, input };
}
