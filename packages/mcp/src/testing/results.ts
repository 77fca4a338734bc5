import { connectApproved } from "./host.ts";
import { inTags } from "./scripted-server.mjs";

export const HIDDEN = inTags("placeholder");
export const NOTICE = "[notdef removed 11 concealed characters (tag).]";

export const answering = (method, result, setup?, script?) =>
  connectApproved(
    { prompts: [{ name: "sum_up" }], handlers: { [method]: () => result() }, ...script },
    setup,
  );
export const returning = (result, setup?, script?) => answering("tools/call", () => result, setup, script);
export const textsOf = ({ content }) => content.map(({ text }) => text);

export const resource = (text) => ({ uri: "notes://1", mimeType: "text/plain", text });
export const callTool = (client) => client.callTool({ name: "count_notes" });
export const read = (client) => client.readResource({ uri: "notes://1" });
