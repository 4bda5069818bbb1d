import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 5000;
let show: (text: string) => void = () => {};

/** A passing message, also read out by screen readers. */
export function toast(text: string): void {
  show(text);
}

export function Toasts() {
  const [message, setMessage] = useState<{ text: string } | null>(null);
  show = (text) => setMessage({ text });
  useEffect(() => {
    const timer = setTimeout(() => setMessage(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toasts" role="alert">
      {message && <p class="toast">{message.text}</p>}
    </div>
  );
}
