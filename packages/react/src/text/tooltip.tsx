import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

type TooltipProps = { id: string; anchor: HTMLElement; onDismiss: () => void; children: ReactNode };

const EDGE_PX = 8;

/** A popover, so it lies in the top layer, above the panes that clip a server's text. */
export function Tooltip({ id, anchor, onDismiss, children }: TooltipProps): ReactElement {
  const ref = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const tooltip = ref.current as HTMLSpanElement;
    tooltip.setAttribute("popover", "manual");
    tooltip.showPopover?.();
    const place = (): void => {
      const line = anchor.getClientRects()[0] ?? anchor.getBoundingClientRect();
      const { width, height } = tooltip.getBoundingClientRect();
      tooltip.style.left = `${Math.max(EDGE_PX, Math.min(line.left, innerWidth - width - EDGE_PX))}px`;
      tooltip.style.top = `${line.top - height >= EDGE_PX ? line.top - height : line.bottom}px`;
    };
    place();
    addEventListener("scroll", place, true);
    return () => removeEventListener("scroll", place, true);
  }, [anchor]);

  useEffect(() => {
    // On the window and in the capture phase, so that this Escape does not also close the dialog.
    const dismiss = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      onDismiss();
    };
    addEventListener("keydown", dismiss, true);
    return () => removeEventListener("keydown", dismiss, true);
  }, [onDismiss]);

  return (
    <span ref={ref} id={id} role="tooltip" className="notdef-tooltip" dir="auto">
      {children}
    </span>
  );
}
