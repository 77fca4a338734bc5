import type { ReactElement } from "react";

// Each meaning has a shape of its own, so that colour is never the only signal.
const PATHS = {
  danger: "M5.3 1.5h5.4l3.8 3.8v5.4l-3.8 3.8H5.3l-3.8-3.8V5.3zM8 4.75v3.75M8 11v.25",
  warning: "M8 2 14.5 13.5h-13zM8 6.5v3M8 11.5v.1",
  note: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5zM8 7.5v3.5M8 5v.1",
  blocked: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5zM3.6 3.6l8.8 8.8",
  added: "M8 4v8M4 8h8",
  removed: "M4 8h8",
  changed: "M3.5 9c1-2.5 2.5-2.5 4.5-1s3.5 1.5 4.5-1",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3.5 8.5l3 3 6-7",
  chevron: "M6 4l4 4-4 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, label }: { name: IconName; label?: string }): ReactElement {
  return (
    <svg
      className="notdef-icon"
      data-icon={name}
      viewBox="0 0 16 16"
      width="16"
      height="16"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
