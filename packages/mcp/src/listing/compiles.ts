import type { Fields } from "../wire/message.ts";

/** Says whether one more schema compiles. */
export type Compiles = (schema: Fields) => boolean;

/**
 * SDK 1.x compiles every `outputSchema` as it lists, so one dangling `$ref` or one pattern from another language
 * would take all the tools with it. This is the same Ajv, set up and called the same way. Like the client's, it
 * remembers each `$id`, so one connection needs one.
 */
export async function createCompiler(): Promise<Compiles> {
  // Loaded here, since most connections never need it.
  const [{ Ajv }, formats] = await Promise.all([import("ajv"), import("ajv-formats")]);
  const ajv = new Ajv({ strict: false, validateSchema: false, allErrors: true, logger: false });
  formats.default.default(ajv);

  return (schema) => {
    const copy = structuredClone(schema);
    try {
      if (typeof copy.$id !== "string" || !ajv.getSchema(copy.$id)) ajv.compile(copy);
      return true;
    } catch (error) {
      // Where no code may be generated, the host has given its client another validator.
      return error instanceof EvalError;
    }
  };
}
