import * as DropdownMenu from "@radix-ui/react-dropdown-menu";
import { type ReactElement, type ReactNode, useRef } from "react";
import { Icon } from "../icon.tsx";

export type MenuItem = { label: ReactNode; onSelect: () => void };

type MenuProps = {
  items: MenuItem[];
  /** For a button that has only its arrow. */
  label?: string;
  isPrimary?: boolean;
  /** Set when each item moves the focus by itself. */
  movesFocus?: boolean;
  children?: ReactNode;
};

/**
 * The top layer is above every clipping ancestor. Unlike a portal, it leaves the menu where it stands in the DOM,
 * and so inside the theme, a shadow root and a host's own modal.
 */
function raise(menu: HTMLElement | null): void {
  const positioner = menu?.parentElement;
  if (!positioner?.showPopover || positioner.popover) return;
  positioner.popover = "manual";
  positioner.showPopover();
}

/** A button that opens a menu. No item stores a decision: each only puts one on show. */
export function Menu({ items, label, isPrimary, movesFocus, children }: MenuProps): ReactElement {
  const selected = useRef<MenuItem>(undefined);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className="notdef-button notdef-menu-button"
        data-variant={isPrimary ? "primary" : undefined}
        data-size={children ? "small" : undefined}
        aria-label={label}
      >
        {children && <span>{children}</span>}
        <Icon name="chevron" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        ref={raise}
        className="notdef-menu"
        align={children ? "start" : "end"}
        sideOffset={4}
        collisionPadding={8}
        data-owns-escape=""
        onCloseAutoFocus={(event) => {
          if (movesFocus && selected.current) event.preventDefault();
          selected.current = undefined;
        }}
      >
        {items.map((item, index) => (
          <DropdownMenu.Item
            key={index}
            className="notdef-menu-item"
            onSelect={() => {
              selected.current = item;
              item.onSelect();
            }}
          >
            {item.label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
