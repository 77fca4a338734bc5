import * as Dialog from "@radix-ui/react-dialog";
import {
  createContext,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
} from "react";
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

export const InDialog = createContext(false);

/** The modal shell of every dialog. Mounting it opens it. */
export function Frame({ size, onDismiss, container, children, ...appearance }: FrameProps): ReactElement {
  const opener = useRef<HTMLElement | null>(null);
  // Radix gives the focus back to a Trigger, and a dialog that code opens has none. It also waits a
  // turn, by when the next prompt would have found the focus nowhere.
  useEffect(() => () => opener.current?.focus(), []);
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
              opener.current = document.activeElement as HTMLElement | null;
              const dialog = event.currentTarget as HTMLElement;
              dialog.dataset.opened = "";
              focusStart(dialog);
            }}
            onCloseAutoFocus={(event) => event.preventDefault()}
            onEscapeKeyDown={(event) => {
              if (!event.repeat && !isFiltering(event.target)) onDismiss();
            }}
            onKeyDownCapture={ignoreHeldKeys}
          >
            <InDialog.Provider value>{children}</InDialog.Provider>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </Wording>
  );
}

/** Where no key press stores a decision: the pane that scrolls, or else the dialog itself. */
export function focusStart(dialog: HTMLElement): void {
  (dialog.querySelector<HTMLElement>(".notdef-scroll[tabindex]") ?? dialog).focus({ preventScroll: true });
}

export function focusRefusal(within: Element | null | undefined): void {
  within?.querySelector<HTMLElement>("[data-refusal]")?.focus();
}

/** Space and Escape then belong to the filter, and not to the dialog. */
const isFiltering = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement && target.type === "search" && target.value !== "";

/** A key that is still down from the last prompt, or from typing, must not answer this one. */
function ignoreHeldKeys(event: KeyboardEvent): void {
  if (event.repeat && (event.key === "Enter" || event.key === " ") && !isFiltering(event.target))
    event.preventDefault();
}
