import * as Radix from "@radix-ui/react-tabs";
import { type ComponentPropsWithoutRef, type ReactElement, useState } from "react";

/*
 * Radix's tabs, less the style attributes that a strict content security policy refuses in server-rendered
 * markup, and less the `dir` that would override the page's. A child's `undefined` takes each away.
 */

type DivProps = ComponentPropsWithoutRef<"div">;

type TabsProps<View> = { current: View; onChange: (view: View) => void; children: ReactElement };

/** Its child is the element that holds a `TabList` and a `TabPanel`, and must set `dir={undefined}`. */
export function Tabs<View extends string>({ current, onChange, children }: TabsProps<View>): ReactElement {
  const [dir, setDir] = useState<"ltr" | "rtl">("ltr");
  return (
    <Radix.Root
      asChild
      value={current}
      onValueChange={onChange as (view: string) => void}
      dir={dir}
      onFocusCapture={({ currentTarget }) => setDir(getComputedStyle(currentTarget).direction as typeof dir)}
    >
      {children}
    </Radix.Root>
  );
}

type TabListProps<View> = { label: string; views: [View, string][]; onChange: (view: View) => void };

export function TabList<View extends string>({ label, views, onChange }: TabListProps<View>): ReactElement {
  return (
    <Radix.List className="notdef-segmented" aria-label={label} style={{ outline: undefined }}>
      {views.map(([view, name]) => (
        // Radix listens for the mouse going down, which voice control and some screen readers never send.
        <Radix.Trigger key={view} value={view} onClick={() => onChange(view)}>
          {name}
        </Radix.Trigger>
      ))}
    </Radix.List>
  );
}

export function TabPanel({ view, ...attributes }: DivProps & { view: string }): ReactElement {
  return (
    <Radix.Content asChild value={view}>
      <div {...attributes} data-view={view} tabIndex={undefined} style={{ animationDuration: undefined }} />
    </Radix.Content>
  );
}
