export { type CallCard, callCard } from "./card.ts";
export { type ConnectedServer, connectServer } from "./connect.ts";
export { type ApprovedToolSet, approvedTools } from "./tools.ts";
