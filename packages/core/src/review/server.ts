export { describeServer } from "../server/describe.ts";
