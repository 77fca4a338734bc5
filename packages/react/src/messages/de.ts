export { de } from "@notdef/prompt/languages/de";
