import type { MessageTable } from "../wording/en.ts";
import type { Input } from "./input.ts";

/** What to tell a person whose value breaks this keyword of its schema. */
export function faultText(t: MessageTable, keyword: string, input: Input): string {
  const { kind, format } = input;
  switch (keyword) {
    case "required":
      return t["input.required"];
    case "type":
      return kind === "number" || kind === "integer" ? t[`input.${kind}`] : t["input.invalid"];
    case "format":
      return format === "email" || format === "uri" || format === "date" || format === "date-time"
        ? t[`input.${format}`]
        : t["input.invalid"];
    case "minimum":
    case "maximum":
    case "minLength":
    case "maxLength":
    case "minItems":
    case "maxItems": {
      const bound = input[keyword];
      return bound === undefined ? t["input.invalid"] : t[`input.${keyword}`](bound);
    }
    default:
      return t["input.invalid"];
  }
}
