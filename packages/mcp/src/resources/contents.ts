import { NotdefError } from "@notdef/core";
import { isRecord, quoted } from "@notdef/core/internal";
import { type Fields, isStateless, type Outcome, type Request } from "../wire/message.ts";

/** An address as it was sent, and as a server that parses it sees it. */
export function spellingsOf(uri: string): string[] {
  try {
    return [uri, new URL(uri).href];
  } catch {
    return [uri];
  }
}

/** Whether a reply is the result itself, and not an error or a request for input. */
export const isAnswer = (request: Request, outcome: Outcome): outcome is { result: Fields } =>
  "result" in outcome && !(outcome.result.resultType === "input_required" && isStateless(request));

/** The content of a read whose bytes a digest binds. Nothing may come along with it. */
export function onlyContent({ contents }: Fields, uri: string): Fields {
  const [content, ...others] = Array.isArray(contents) ? contents : [];
  if (isRecord(content) && others.length === 0 && spellingsOf(uri).includes(content.uri as string))
    return content;
  throw new NotdefError("not-approved", `The server did not answer with ${quoted(uri)} alone.`);
}
