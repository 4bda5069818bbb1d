/** Choosing a file from the disk. */
import { useState } from "preact/hooks";
import { Problem } from "../controls";
import { msg, t } from "../i18n";

const UNREADABLE = msg(
  "That could not be read. It may be a folder, or have been changed or moved just now. Choose the file again.",
);

/** A browser refuses to send a chosen file once it has changed on disk, so only a copy in memory is kept. */
function copyOf(file: File, maxBytes: number): Promise<File> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new File([reader.result as ArrayBuffer], file.name));
    reader.onerror = () => reject(reader.error);
    // One byte over the limit gets the server's refusal, and a film picked by mistake is not read whole.
    reader.readAsArrayBuffer(file.slice(0, maxBytes + 1));
  });
}

interface Props {
  label: string;
  maxBytes: number;
  disabled?: boolean;
  /** Gets the file as it was when it was chosen. */
  onChoose(file: File): void;
}

export function FileField({ label, maxBytes, disabled, onChoose }: Props) {
  const [unreadable, setUnreadable] = useState(false);
  const read = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const copy = await copyOf(chosen, maxBytes).catch(() => null);
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    setUnreadable(!copy);
    if (copy) onChoose(copy);
  };
  return (
    <>
      <label class="field">
        {label}
        <input type="file" disabled={disabled} onChange={(event) => read(event.currentTarget)} />
      </label>
      <Problem error={unreadable ? { message: t(UNREADABLE) } : null} />
    </>
  );
}
