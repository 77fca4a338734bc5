import { approvedTools } from "@notdef/ai-sdk";
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  isStepCount,
  streamText,
  toUIMessageStream,
} from "ai";
import { scriptedModel } from "../../../lib/model.ts";
import { openSession } from "../../../lib/session.ts";

export async function POST(request: Request): Promise<Response> {
  const { id, messages } = await request.json();
  const { servers } = await openSession();
  const { tools, toolApproval } = await approvedTools(servers, { conversation: id });
  const { stream } = streamText({
    model: scriptedModel(),
    messages: await convertToModelMessages(messages, { tools }),
    tools,
    toolApproval,
    stopWhen: isStepCount(5),
    abortSignal: request.signal,
  });
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream, tools }) });
}
