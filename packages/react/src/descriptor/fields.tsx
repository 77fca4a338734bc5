import type { Finding, Item } from "@notdef/core";
import {
  cuesByField,
  type Field,
  findReferences,
  heightOfValue,
  inReadingOrder,
  isCompact,
  isProse,
  type Json,
  type Place,
  type References,
  rootField,
  stylingOf,
} from "@notdef/prompt/internal";
import { createContext, memo, type ReactElement, type ReactNode, useContext, useId, useMemo } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { ItemName } from "./item-name.tsx";
import { FollowReference } from "./references.tsx";
import { StringValue } from "./string-value.tsx";

/*
 * The view walks the JSON, and has no list of fields to show: the few keys it knows only change the styling.
 * Its DOM can be turned back into the value. Each value has `data-json`, with its type. Each member has
 * `data-member`, and holds a `data-key` and a value. A key's text is the key, unless the attribute has a value:
 * then the layout or a translated word stands for it.
 */

type FieldsProps = {
  value: Json;
  place: Place;
  sent?: Json;
  findings?: Finding[];
  /** The subtrees to fold, by pointer, each with the item that shows it. */
  shared?: Map<string, Item>;
};

type Scope = Pick<FieldsProps, "shared"> & {
  cuesAt: ReturnType<typeof cuesByField>;
  references?: References;
};

const Scope = createContext<Scope>({ cuesAt: () => undefined });

export const Fields = memo(function Fields({
  value,
  place,
  sent,
  findings,
  shared,
}: FieldsProps): ReactElement {
  const id = useId();
  const root = useMemo(() => rootField(value, place, sent), [value, place, sent]);
  const scope = useMemo(
    () => ({ cuesAt: cuesByField(findings ?? []), references: findReferences(root, id), shared }),
    [findings, root, id, shared],
  );
  return (
    <Scope.Provider value={scope}>
      <div className="notdef-fields" data-numbered={place === "data" ? "" : undefined}>
        <Value node={root} isProse={place === "descriptor" && isProse(value)} />
      </div>
    </Scope.Provider>
  );
});

const heightOf = ({ value }: Field): number => heightOfValue(value);

function Value({
  node,
  isProse,
  required,
}: {
  node: Field;
  isProse?: boolean;
  required?: Json;
}): ReactElement {
  const { value } = node;
  const { cuesAt } = useContext(Scope);
  if (typeof value === "string")
    return <StringValue node={node} text={value} isProse={isProse} cues={cuesAt(node.path)} />;
  if (typeof value === "object" && value !== null) return <Container node={node} required={required} />;
  return (
    <span
      className="notdef-scalar"
      data-json={value === null ? "null" : typeof value === "boolean" ? "boolean" : "number"}
      dir="ltr"
      translate="no"
    >
      {String(value)}
    </span>
  );
}

function Container({ node, required }: { node: Field; required?: Json }): ReactElement {
  const { value, place } = node;
  const { references } = useContext(Scope);
  const isArray = Array.isArray(value);
  const children = useMemo(() => inReadingOrder(node), [node]);
  const requiredNames = useMemo(() => new Set(Array.isArray(required) ? required : []), [required]);
  const id = references?.ids.get(value);

  const render = (child: Field): ReactNode =>
    isArray ? (
      <div key={child.key} className="notdef-element" data-number={child.key}>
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

function Member({
  node,
  parent,
  isRequired,
}: {
  node: Field;
  parent: Field;
  isRequired: boolean;
}): ReactElement {
  const t = useMessages();
  const { references, cuesAt, shared } = useContext(Scope);
  const cues = cuesAt(node.path, true);
  const { key, sentKey } = node;
  const holder = shared?.get(node.path);
  const styling = stylingOf(node, parent.place);
  const isImplied = styling === "prose" || styling === "type" || styling === "parameters";
  const isWord = styling === "default" || styling === "enum" || styling === "const" || styling === "required";
  const target = key === "$ref" ? references?.targets.get(parent.value) : undefined;
  const required = styling === "parameters" ? (parent.value as { required?: Json }).required : undefined;
  const value = <Value node={node} isProse={styling === "prose"} required={required} />;

  return (
    <div className="notdef-member" data-member={styling}>
      {isImplied || isWord ? (
        <span className="notdef-word" data-key={key} hidden={isImplied && !holder}>
          {isWord ? t[`fields.${styling}`] || key : holder && key}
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
      {holder ? (
        <details className="notdef-fold" data-shared="">
          <summary>
            {t["fields.sameAs"]} <ItemName item={holder} isStatic />
          </summary>
          {value}
        </details>
      ) : (
        value
      )}
      {target && <FollowReference id={target} />}
    </div>
  );
}
