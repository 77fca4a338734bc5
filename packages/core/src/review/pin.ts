export { checkPins } from "../pins/check.ts";
