import * as Dialog from "@radix-ui/react-dialog";
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef } from "react";
import { type Appearance, rootAttributes, Wording } from "../appearance.tsx";

export type DialogOptions = Appearance & {
  /** Where the dialog is put in the DOM. By default, the end of the body. */
  container?: HTMLElement | null;
};

type FrameProps = DialogOptions & {
  size: "wide" | "narrow";
  /** Escape was pressed. It must approve nothing and record nothing. */
  onDismiss: () => void;
  children: ReactNode;
};

/** The modal shell of every dialog. Mounting it opens it. */
export function Frame({ size, onDismiss, container, children, ...appearance }: FrameProps): ReactElement {
  const opener = useRef<Element | null>(null);
  const overlay = rootAttributes("notdef-overlay", { theme: appearance.theme });
  return (
    <Wording messages={appearance.messages}>
      <Dialog.Root open>
        <Dialog.Portal container={container}>
          <Dialog.Overlay {...overlay} onPointerDown={(event) => event.preventDefault()} />
          <Dialog.Content
            {...rootAttributes("notdef-dialog", appearance)}
            data-size={size}
            lang={appearance.messages?.locale}
            aria-modal
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              opener.current = document.activeElement;
              const dialog = event.currentTarget as HTMLElement;
              dialog.dataset.opened = "";
              focusRefusal(dialog);
            }}
            // Radix gives the focus back to a Trigger, and a dialog that code opens has none.
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (opener.current instanceof HTMLElement) opener.current.focus();
            }}
            onEscapeKeyDown={(event) => {
              if (!event.repeat) onDismiss();
            }}
            onKeyDownCapture={ignoreHeldKeys}
          >
            {children}
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </Wording>
  );
}

export function focusRefusal(within: Element | null | undefined): void {
  within?.querySelector<HTMLElement>("[data-refusal]")?.focus();
}

/** A key that is still down from the last prompt, or from typing, must not answer this one. */
function ignoreHeldKeys(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "search";
  if (event.repeat && (event.key === "Enter" || event.key === " ") && !isTyping) event.preventDefault();
}
