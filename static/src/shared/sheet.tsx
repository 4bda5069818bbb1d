import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./art";

const FOCUSABLE = "a[href], button:not(:disabled), input:not(:disabled), select, textarea, summary, [tabindex='0']";

interface SheetProps {
  title: string;
  onClose(): void;
  tall?: boolean;
  children: ComponentChildren;
}

/** A modal panel. Safari 15.0 and old TVs have no <dialog>, so it keeps the focus itself. */
export function Sheet({ title, onClose, tall, children }: SheetProps) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    return () => opener?.focus();
  }, []);
  // A new title is a new step, whose controls have replaced the one that had the focus.
  useLayoutEffect(() => panel.current?.focus(), [title]);

  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab") return;
    const stops = Array.from(panel.current?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? []).filter(
      (stop) => stop.offsetParent,
    );
    const [first, last] = [stops[0], stops[stops.length - 1]];
    const atEdge = event.shiftKey ? event.target === first || event.target === panel.current : event.target === last;
    if (atEdge) {
      event.preventDefault();
      (event.shiftKey ? last : first)?.focus();
    }
  };

  return (
    <div class="backdrop" onClick={(event) => event.target === event.currentTarget && onClose()}>
      <div
        ref={panel}
        class={tall ? "sheet tall" : "sheet"}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <header>
          <h2>{title}</h2>
          <button class="quiet" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
        </header>
        <div class="stack">{children}</div>
      </div>
    </div>
  );
}
