import type { ElicitationRequest } from "@notdef/core";
import type { PromptOptions } from "../live.ts";
import { createFormPrompt, type FormPrompt } from "./form.ts";
import { createUrlPrompt, type UrlPrompt } from "./url.ts";

/** Its `mode` tells which. */
export type ElicitationPrompt = FormPrompt | UrlPrompt;

export function createElicitationPrompt(
  request: ElicitationRequest,
  options?: PromptOptions,
): ElicitationPrompt {
  return request.mode === "url" ? createUrlPrompt(request, options) : createFormPrompt(request, options);
}
