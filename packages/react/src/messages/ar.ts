export { ar } from "@notdef/prompt/languages/ar";
