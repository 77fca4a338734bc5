export { zh } from "@notdef/prompt/languages/zh";
