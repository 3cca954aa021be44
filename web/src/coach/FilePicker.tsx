// Choosing a file, and reading it.

import { ApiError } from "../api/requests";
import { buttonClasses } from "../ui/Button";
import css from "./FilePicker.module.css";

const BYTE_ORDER_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Return a file's text. Its size is checked first, so that a huge file is never read. */
export async function textOf(file: File, limit: number): Promise<string> {
  if (file.size > limit * 1000) throw new ApiError(413, "coaching.upload.too_big", { limit });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = BYTE_ORDER_MARKS[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new ApiError(422, "coaching.upload.unreadable");
  }
}

export function FilePicker(props: { kind?: "gold"; text: string; onFile: (file: File) => void }) {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) props.onFile(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  return (
    <label class={buttonClasses({ kind: props.kind, class: css.picker })}>
      {props.text}
      <input type="file" onChange={choose} />
    </label>
  );
}
