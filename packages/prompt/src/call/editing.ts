import type { CallRequest, Source } from "@notdef/core";
import { checkCallDecision, inspectJson, pointerKeys, pointerTo } from "@notdef/core/internal";
import { type Draft, draftOf, type Input, inputOf, isScalar, valueOfDraft } from "../inputs/input.ts";
import type { ArgumentRow, Shown } from "./rows.ts";
import type { CalledTool } from "./tool.ts";

/** An argument, or an inherited default, that a person may change. */
export type EditField = {
  name: string;
  input: Input;
  draft: Draft;
  isEdited: boolean;
  /** The keyword of the schema that the draft breaks. `faultText` words it. */
  fault?: string;
};

type Fault = { path: string; keyword: string };

export type Editing = {
  fields(): EditField[];
  /** Returns false for what cannot be edited. */
  edit(name: string, draft: Draft): boolean;
  reset(): void;
  isEdited(): boolean;
  /** The arguments as they stand, and what is to be said of them. */
  shown(): Shown;
  /** The arguments as plain JSON. That rounds a long integer, whose digits the core puts back. */
  arguments(): Record<string, unknown>;
  /** The rules of the schema that the edited arguments break. */
  faults(): Fault[];
};

export function createEditing(
  request: CallRequest,
  tool: CalledTool,
  original: Shown,
  rows: ArgumentRow[],
): Editing {
  const editable = new Map<string, { input: Input; value: unknown }>();
  for (const { name, path, value } of request.offers?.includes("edited") ? rows : []) {
    if (path !== pointerTo("", name) || !isScalar(value) || editable.has(name)) continue;
    const input = tool.inputFor(name) ?? inputOf({ type: typeof value });
    if (input && input.kind !== "choices") editable.set(name, { input, value });
  }
  const edits = new Map<string, { draft: Draft; value: unknown }>();
  let checked: Fault[] | undefined;

  const changes = (): Record<string, unknown> =>
    Object.fromEntries(
      [...edits]
        .filter(([name, { value }]) => value !== editable.get(name)?.value)
        .map(([name, { value }]) => [name, value]),
    );
  const isEdited = (): boolean => Object.keys(changes()).length > 0;
  const asJson = (): Record<string, unknown> => ({ ...JSON.parse(request.canonical), ...changes() });

  /** A loose schema would let a mistyped number through as text. */
  const mistyped = (): Fault[] =>
    Object.entries(changes())
      .filter(
        ([name, value]) =>
          typeof value === "string" && /number|integer/.test(`${editable.get(name)?.input.kind}`),
      )
      .map(([name]) => ({ path: pointerTo("", name), keyword: "type" }));

  const faults = (): Fault[] => {
    checked ??= isEdited() ? [...mistyped(), ...faultsOf(request, asJson())] : [];
    return checked;
  };

  return {
    isEdited,
    faults,
    arguments: asJson,

    fields() {
      const changed = changes();
      return Array.from(editable, ([name, { input, value }]) => ({
        name,
        input,
        draft: edits.has(name) ? edits.get(name)?.draft : draftOf(input, value),
        isEdited: Object.hasOwn(changed, name),
        fault: mostTelling(faults().filter(({ path }) => path === pointerTo("", name))),
      }));
    },

    edit(name, draft) {
      const field = editable.get(name);
      if (!field || Array.isArray(draft)) return false;
      // An emptied number is a fault. Leaving it out would bring in a default that is not on show.
      const value = valueOfDraft(field.input, draft);
      edits.set(name, { draft, value: value === undefined ? "" : keepLineEnds(value, field.value) });
      checked = undefined;
      return true;
    },

    reset() {
      edits.clear();
      checked = undefined;
    },

    shown() {
      if (!isEdited()) return original;
      const changed = changes();
      const isTouched = ({ path }: { path: string }): boolean =>
        Object.hasOwn(changed, pointerKeys(path)[0] ?? "");
      const isStillThere = ({ path, match }: Source): boolean => {
        const [name = ""] = pointerKeys(path);
        return String(changed[name]).includes(match ?? String(original.given[name]));
      };
      return {
        given: { ...original.given, ...changed },
        findings: [...original.findings.filter((finding) => !isTouched(finding)), ...inspectJson(changed)],
        sources: original.sources.filter((source) => !isTouched(source) || isStillThere(source)),
      };
    },
  };
}

/** In a union, each branch of another type fails too, which tells a person nothing. */
function mostTelling(faults: Fault[]): string | undefined {
  const keywords = faults.map(({ keyword }) => keyword);
  return keywords.find((keyword) => !["anyOf", "oneOf", "type"].includes(keyword)) ?? keywords.at(-1);
}

/** A browser's text box turns each CR LF into LF, which would be an edit of every line. */
function keepLineEnds(edited: Draft, original: unknown): Draft {
  const hadOnlyCrLf =
    typeof original === "string" && original.includes("\r\n") && !/(?<!\r)\n/.test(original);
  return hadOnlyCrLf && typeof edited === "string" ? edited.replace(/\r?\n/g, "\r\n") : edited;
}

function faultsOf(request: CallRequest, edited: Record<string, unknown>): Fault[] {
  try {
    checkCallDecision(request, { requestId: request.id, choice: "edited", arguments: edited }, 0);
    return [];
  } catch (error) {
    const { cause } = error as Error;
    return Array.isArray(cause) ? cause : [{ path: "", keyword: "unchecked" }];
  }
}
