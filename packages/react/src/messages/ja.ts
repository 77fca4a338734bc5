export { ja } from "@notdef/prompt/languages/ja";
