export { es } from "@notdef/prompt/languages/es";
