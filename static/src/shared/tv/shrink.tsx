/** Text that must stay in its place on the TV, however long its translation is. */
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const [MIN_PERCENT, STEP_PERCENT] = [40, 4];

/** Lowers an element's font size until it fits. All of the TV is in rem, so a new screen size changes nothing. */
export function useShrunk<T extends HTMLElement>(overflows: (element: T) => boolean): RefObject<T> {
  const ref = useRef<T>(null);
  const measured = useRef("");
  const [, remeasure] = useState({});
  useLayoutEffect(() => {
    const element = ref.current;
    const key = [element?.parentElement?.offsetWidth, document.fonts.status, element?.textContent].join();
    if (!element || key === measured.current) return;
    measured.current = key;
    for (let percent = 100; percent >= MIN_PERCENT; percent -= STEP_PERCENT) {
      element.style.fontSize = `${percent}%`;
      if (!overflows(element)) break;
    }
  });
  useEffect(() => void document.fonts.ready.then(() => remeasure({})), []);
  return ref;
}

export function OneLine({ children }: { children: ComponentChildren }) {
  const ref = useShrunk<HTMLSpanElement>((line) => line.scrollWidth > line.clientWidth);
  return (
    <span class="one-line" ref={ref}>
      {children}
    </span>
  );
}
