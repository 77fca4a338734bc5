import { type DragEvent, type ReactElement, useId } from "react";
import { readFile } from "./read-listing.ts";

type ListingBoxProps = {
  label: string;
  hint: string;
  text: string;
  onChange: (text: string) => void;
  onError: (error: Error) => void;
};

/** Takes a listing that is pasted, picked or dropped. */
export function ListingBox({ label, hint, text, onChange, onError }: ListingBoxProps): ReactElement {
  const id = useId();
  const load = (file: File | undefined): void => {
    if (!file) return;
    // The last listing must not be reviewed in place of a file that could not be read.
    onChange("");
    readFile(file).then(onChange, onError);
  };
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    if (file) event.preventDefault();
    load(file);
  };
  return (
    <div className="playground-box">
      <div>
        <label htmlFor={id}>{label}</label>
        <label className="playground-picker">
          Choose a file
          <input
            type="file"
            aria-label={`Choose a file: ${label}`}
            onChange={({ target }) => {
              load(target.files?.[0]);
              // Otherwise the same file could not be chosen again after an edit.
              target.value = "";
            }}
          />
        </label>
      </div>
      <textarea
        id={id}
        value={text}
        placeholder="Paste JSON, or drop a file here"
        aria-describedby={`${id}-hint`}
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      />
      <p id={`${id}-hint`}>{hint}</p>
    </div>
  );
}
