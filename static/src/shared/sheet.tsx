import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./art";
import { useBackToClose } from "./back-button";
import { t } from "./i18n";

const FOCUSABLE = "a[href], button:not(:disabled), input:not(:disabled), select, textarea, summary, [tabindex='0']";

interface SheetProps {
  title: string;
  onClose(): void;
  tall?: boolean;
  children: ComponentChildren;
}

/** Gives a lost focus back to what opened a sheet or, if that has gone, to the nearest control that is left. */
function returnFocus([opener, ...ancestors]: HTMLElement[]): void {
  const isLost = () => document.activeElement === document.body;
  if (isLost()) opener?.focus({ preventScroll: true });
  for (const ancestor of ancestors) {
    if (isLost() && ancestor.isConnected) stopsIn(ancestor)[0]?.focus({ preventScroll: true });
  }
}

function stopsIn(element: HTMLElement | null): HTMLElement[] {
  return Array.from(element?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? []).filter((stop) => stop.offsetParent);
}

/** A modal panel. Safari 15.0 and old TVs have no <dialog>, so it keeps the focus itself. */
export function Sheet({ title, onClose, tall, children }: SheetProps) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const path: HTMLElement[] = [];
    for (let at = document.activeElement as HTMLElement | null; at; at = at.parentElement) path.push(at);
    return () => {
      // At once, for a sheet that takes this one's place, and again when the rest of the page has been drawn.
      path[0]?.focus({ preventScroll: true });
      setTimeout(() => returnFocus(path));
    };
  }, []);
  useBackToClose(onClose);
  // A new title is a new step, whose controls have replaced the one that had the focus.
  useLayoutEffect(() => panel.current?.focus(), [title]);

  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key !== "Tab") return;
    const stops = stopsIn(panel.current);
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
          <button class="quiet" aria-label={t("Close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        </header>
        <div class="stack">{children}</div>
      </div>
    </div>
  );
}
