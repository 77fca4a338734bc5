import type { Item } from "@notdef/core";
import { type Aside, areTools } from "@notdef/prompt/internal";
import { type ReactElement, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { Forget } from "./choice.tsx";
import { Disclosure } from "./disclosure.tsx";
import { ItemRows, Names } from "./item-rows.tsx";

export function Removed({ items }: { items: Item[] }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  const title = t["group.gone"](items.length, areTools(items));
  return (
    <div className="notdef-group" data-kind="removed">
      <div className="notdef-group-foot">
        <Disclosure isOpen={isOpen} onChange={setOpen}>
          <b>{title}</b> <Names items={items} most={2} />
        </Disclosure>
        <Forget items={items} about={title} />
      </div>
      {isOpen && <ItemRows items={items} />}
    </div>
  );
}

const passageHeight = (): number => 60;

export function Passages({ aside: { title, passages } }: { aside: Aside }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const render = ({ text, items }: Aside["passages"][number], index: number): ReactElement => (
    <div key={index} className="notdef-note">
      <div className="notdef-note-who">
        <Names items={items} most={2} />
      </div>
      <div className="notdef-note-lines notdef-prose">
        <Untrusted text={text} />
      </div>
    </div>
  );
  return (
    <div className="notdef-summed">
      <div className="notdef-line">
        <Disclosure isOpen={isOpen} onChange={setOpen}>
          <span>{title}</span>
        </Disclosure>
      </div>
      {isOpen && (
        <div className="notdef-notes">
          <Blocks entries={passages} render={render} heightOf={passageHeight} blockHeight={3000} />
        </div>
      )}
    </div>
  );
}

export function Earlier({ items }: { items: Item[] }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="notdef-earlier">
      <Disclosure isOpen={isOpen} onChange={setOpen}>
        {t["group.earlier"](items.length)}
      </Disclosure>
      {isOpen && <ItemRows items={items} />}
    </div>
  );
}
