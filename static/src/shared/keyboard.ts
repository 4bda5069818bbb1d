/** A move often removes the button that made it, which would drop a keyboard back at the top of the page. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let byKeyboard = false;
// A click that no pointer made comes from a key or a screen reader.
addEventListener("click", (event) => (byKeyboard = event.detail === 0), true);

/**
 * Gives a lost focus to the first match of the first selector that has one, inside the element that takes the ref.
 * Whenever `moment` changes, a focus that is already inside moves there too.
 */
export function useKeyboardPlace<T extends HTMLElement>(selectors: string[], moment?: unknown): RefObject<T> {
  const within = useRef<T>(null);
  const seen = useRef(moment);
  useLayoutEffect(() => {
    const moved = seen.current !== moment;
    seen.current = moment;
    const focused = document.activeElement;
    const due = focused === document.body || (moved && within.current?.contains(focused));
    if (!byKeyboard || !due || document.querySelector(".sheet")) return;
    selectors
      .map((selector) => within.current?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  });
  return within;
}
