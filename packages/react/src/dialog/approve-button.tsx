import { type ReactElement, useEffect, useRef, useState } from "react";

const INERT_MS = 500;

/** False until the dialog has been in front of the person long enough for a click to be meant for it. */
function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      clearTimeout(timer);
      setSettled(false);
      if (document.visibilityState !== "hidden") timer = setTimeout(() => setSettled(true), INERT_MS);
    };
    restart();
    document.addEventListener("visibilitychange", restart);
    window.addEventListener("focus", restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", restart);
      window.removeEventListener("focus", restart);
    };
  }, []);
  return isSettled;
}

type ApproveButtonProps = {
  isAvailable: boolean;
  isPrimary?: boolean;
  onApprove: () => void;
  children: string;
};

/** Give the dialog's content a new `key` when it changes, and this starts inert again. */
export function ApproveButton({
  isAvailable,
  isPrimary,
  onApprove,
  children,
}: ApproveButtonProps): ReactElement {
  const isActive = useSettled() && isAvailable;
  // A press that began while the button was inert does not count when it ends later.
  const beganInert = useRef(false);
  return (
    <button
      type="button"
      className="notdef-button"
      data-variant={isPrimary ? "primary" : undefined}
      // Not `disabled`, which would drop the focus and hide the button from a screen reader's Tab.
      aria-disabled={!isActive}
      onPointerDown={() => {
        beganInert.current = !isActive;
      }}
      onKeyDown={({ repeat }) => {
        beganInert.current = repeat || !isActive;
      }}
      onClick={() => {
        if (isActive && !beganInert.current) onApprove();
        beganInert.current = false;
      }}
    >
      {children}
    </button>
  );
}
