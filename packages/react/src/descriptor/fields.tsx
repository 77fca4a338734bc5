import type { Finding } from "@notdef/core";
import { isRecord, type Json, type Place } from "@notdef/core/internal";
import { createContext, memo, type ReactElement, type ReactNode, useContext, useId, useMemo } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import {
  childrenOf,
  type FieldNode,
  heightOfValue,
  inReadingOrder,
  isCompact,
  isContainer,
} from "./field-node.ts";
import { FollowReference, findReferences, type References } from "./references.tsx";

/*
 * The view walks the JSON, and has no list of fields to show: the few keys it knows only change the styling.
 * Its DOM can be turned back into the value. Each value has `data-json`, with its type. Each member has
 * `data-member`, and holds a `data-key` and a value. A key's text is the key, unless the attribute has a value:
 * then the layout or a translated word stands for it.
 */

type FieldsProps = { value: Json; place: Place; sent?: Json; findings?: Finding[] };

const Scope = createContext<{ cues: Map<string, Finding[]>; references?: References }>({ cues: new Map() });

export const Fields = memo(function Fields({
  value,
  place,
  sent = value,
  findings,
}: FieldsProps): ReactElement {
  const id = useId();
  const scope = useMemo(() => {
    const cues = new Map<string, Finding[]>();
    for (const finding of findings ?? []) {
      if (!finding.match || finding.kind === "name-collision") continue;
      const where = cueKey(finding.path, finding.inKey);
      cues.set(where, [...(cues.get(where) ?? []), finding]);
    }
    return { cues, references: findReferences(value, id) };
  }, [findings, value, id]);
  const root: FieldNode = useMemo(
    () => ({
      key: "",
      sentKey: "",
      value,
      sent,
      path: "",
      place,
      role: place === "literal" ? "identifier" : "prose",
    }),
    [value, sent, place],
  );
  return (
    <Scope.Provider value={scope}>
      <div className="notdef-fields">
        <Value node={root} isProse={place === "descriptor" && isProse(value)} />
      </div>
    </Scope.Provider>
  );
});

const cueKey = (path: string, inKey: boolean | undefined): string => (inKey ? `key ${path}` : path);
const isProse = (value: Json): boolean => typeof value === "string" && value.trim() !== "";
const heightOf = ({ value }: FieldNode): number => heightOfValue(value);

function useCues(path: string, inKey?: boolean): Finding[] | undefined {
  const { cues } = useContext(Scope);
  return cues.size > 0 ? cues.get(cueKey(path, inKey)) : undefined;
}

function Value({
  node,
  isProse,
  required,
}: {
  node: FieldNode;
  isProse?: boolean;
  required?: Json;
}): ReactElement {
  const { value } = node;
  if (typeof value === "string") return <StringValue node={node} text={value} isProse={isProse} />;
  if (isContainer(value)) return <Container node={node} required={required} />;
  return (
    <span
      className="notdef-scalar"
      data-json={value === null ? "null" : typeof value}
      dir="ltr"
      translate="no"
    >
      {String(value)}
    </span>
  );
}

const EMBEDDED_DATA = /^data:[\w.+-]{1,20}\/[\w.+-]{1,20};base64,[A-Za-z0-9+/=]{200,}$/;

function StringValue({
  node,
  text,
  isProse,
}: {
  node: FieldNode;
  text: string;
  isProse?: boolean;
}): ReactElement {
  const t = useMessages();
  const cues = useCues(node.path);
  const sent = typeof node.sent === "string" ? node.sent : text;
  const shown = (
    <span
      className={isProse ? "notdef-prose" : "notdef-scalar"}
      data-json="string"
      data-long={isProse || isCompact(text) ? undefined : ""}
    >
      <Untrusted text={text} as={node.role} sent={sent} cues={cues} />
    </span>
  );
  if (cues || sent !== text || !EMBEDDED_DATA.test(text)) return shown;
  return (
    <details className="notdef-fold">
      <summary>{t["fields.folded"](text.length)}</summary>
      {shown}
    </details>
  );
}

function Container({ node, required }: { node: FieldNode; required?: Json }): ReactElement {
  const { value, place } = node;
  const { references } = useContext(Scope);
  const isArray = Array.isArray(value);
  const children = useMemo(
    () => (isArray ? childrenOf(node) : inReadingOrder(childrenOf(node), place)),
    [node, isArray, place],
  );
  const requiredNames = useMemo(() => new Set(Array.isArray(required) ? required : []), [required]);
  const id = references?.ids.get(value);

  const render = (child: FieldNode): ReactNode =>
    isArray ? (
      <div key={child.key} className="notdef-element">
        <Value node={child} />
      </div>
    ) : (
      <Member
        key={child.key}
        node={child}
        parent={node}
        isRequired={place === "parameters" && requiredNames.has(child.key)}
      />
    );

  return (
    <div
      className="notdef-container"
      id={id}
      tabIndex={id ? -1 : undefined}
      data-json={isArray ? "array" : "object"}
      data-place={place}
      data-bracketed={children.length > 0 && isCompact(value) ? "" : undefined}
      data-compact={isCompact(value) ? "" : undefined}
    >
      {children.length === 0 && <span className="notdef-scalar">{isArray ? "[ ]" : "{ }"}</span>}
      <Blocks entries={children} render={render} heightOf={heightOf} blockHeight={4000} eager={3} />
    </div>
  );
}

type Styling =
  | "prose"
  | "type"
  | "parameters"
  | "parameter"
  | "default"
  | "enum"
  | "const"
  | "required"
  | "compact"
  | "nested";

function stylingOf({ key, value }: FieldNode, parent: Place): Styling {
  if (parent === "parameters") return "parameter";
  if (key === "description" && isProse(value) && ["descriptor", "schema", "argument"].includes(parent))
    return "prose";
  if (parent === "schema") {
    if (key === "type" && typeof value === "string" && /^[a-z]{1,7}$/.test(value)) return "type";
    if (key === "properties" && isRecord(value) && !isCompact(value)) return "parameters";
    if (key === "default" || key === "const") return key;
    // These words introduce a list, which then needs no brackets.
    if ((key === "enum" || key === "required") && Array.isArray(value) && value.length > 0) return key;
  }
  return isCompact(value) ? "compact" : "nested";
}

function Member({
  node,
  parent,
  isRequired,
}: {
  node: FieldNode;
  parent: FieldNode;
  isRequired: boolean;
}): ReactElement {
  const t = useMessages();
  const { references } = useContext(Scope);
  const cues = useCues(node.path, true);
  const { key, sentKey } = node;
  // A key that was cleaned is spelled out, so that what it lost can be seen.
  const styling = sentKey === key || parent.place === "parameters" ? stylingOf(node, parent.place) : "nested";
  const isImplied = styling === "prose" || styling === "type" || styling === "parameters";
  const isWord = styling === "default" || styling === "enum" || styling === "const" || styling === "required";
  const target = key === "$ref" ? references?.targets.get(parent.value) : undefined;

  return (
    <div className="notdef-member" data-member={styling}>
      {isImplied || isWord ? (
        <span className="notdef-word" data-key={key} hidden={isImplied}>
          {isWord && (t[`fields.${styling}`] || key)}
        </span>
      ) : (
        <span
          className="notdef-key"
          data-key=""
          data-quoted={key.trim() === key && key !== "" ? undefined : ""}
        >
          <Untrusted text={key} as="identifier" sent={sentKey} cues={cues} />
        </span>
      )}{" "}
      {isRequired && <span className="notdef-aside">{t["fields.required"]} </span>}
      {parent.place === "descriptor" && key === "annotations" && (
        <span className="notdef-aside">{t["fields.claims"]} </span>
      )}
      <Value
        node={node}
        isProse={styling === "prose"}
        required={styling === "parameters" && isRecord(parent.value) ? parent.value.required : undefined}
      />
      {target && <FollowReference id={target} />}
    </div>
  );
}
