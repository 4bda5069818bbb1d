/** A box that never scrolls or clips: its text shrinks to fit, and what still does not fit is shown a page at a time. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { readingLength } from "./words";

const MIN_PAGE_MS = 5000;
const MAX_PAGE_MS = 14_000;
const MS_A_LETTER = 40;
const MIN_READABLE_REM = 1.25;
const HALVINGS = 5;
const LONG_NAME = 18;

interface FitProps {
  /** The range of font sizes, in rem. */
  max: number;
  min?: number;
  as?: "ul" | "ol" | "div";
  class?: string;
  /** Sized in em. Anything of class `optional` in them is dropped before the text gets small. */
  children: ComponentChildren;
}

/** The class that gives a grid of long names fewer and wider columns. */
export function columnsFor(names: string[]): string {
  return names.join("").length > LONG_NAME * names.length ? "wide-columns" : "";
}

const itemsOf = (list: HTMLElement) => Array.from(list.children) as HTMLElement[];

/** Sets the largest size at which the list is short enough, and says whether there is one. */
function shrink(list: HTMLElement, min: number, max: number, isShortEnough: () => boolean): boolean {
  const fits = (size: number) => {
    list.style.fontSize = `${size}rem`;
    return isShortEnough();
  };
  if (fits(max)) return true;
  if (!fits(min)) return false;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (min + max) / 2;
    if (fits(middle)) min = middle;
    else max = middle;
  }
  return fits(min);
}

/** Returns the index of each page's first item. The items of a row are all as tall as the row. */
function layOut(list: HTMLElement, box: HTMLElement, min: number, max: number): number[] {
  const items = itemsOf(list);
  for (const item of items) item.hidden = false;
  box.classList.remove("terse", "paged");
  const allFit = () => list.offsetHeight <= box.clientHeight;
  if (list.querySelector(".optional") && shrink(list, Math.min(max, min * 1.15), max, allFit)) return [0];
  box.classList.add("terse");
  if (shrink(list, min, max, allFit)) return [0];
  box.classList.add("paged");
  const room = box.clientHeight - parseFloat(getComputedStyle(box).paddingBottom);
  // One very long name in a small box may need a size below `min`.
  shrink(list, min / 2, min, () => items.every((item) => item.offsetHeight <= room));
  const starts = [0];
  let top = items[0]?.offsetTop ?? 0;
  items.forEach((item, index) => {
    if (item.offsetTop > top && item.offsetTop + item.offsetHeight - top > room) {
      starts.push(index);
      top = item.offsetTop;
    }
  });
  return starts;
}

export function Fit({ max, min = MIN_READABLE_REM, as = "ul", class: name = "", children }: FitProps) {
  const box = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const measured = useRef("");
  const [{ starts, page }, setPaging] = useState({ starts: [0], page: 0 });
  const [, remeasure] = useState({});

  // eslint-disable-next-line react-hooks/exhaustive-deps -- It runs after every render, and `measured` ends the chain.
  useLayoutEffect(() => {
    if (!box.current || !list.current) return;
    const { offsetWidth, offsetHeight, textContent } = list.current.parentElement as HTMLElement;
    const key = [offsetWidth, offsetHeight, max, document.fonts.status, textContent].join();
    let shown = { starts, page };
    if (key !== measured.current) {
      measured.current = key;
      // The newest come first, so a change goes back to the first page.
      setPaging((shown = { starts: layOut(list.current, box.current, min, max), page: 0 }));
    }
    const [from = 0, to = Infinity] = shown.starts.slice(shown.page);
    itemsOf(list.current).forEach((item, index) => (item.hidden = index < from || index >= to));
  });

  useEffect(() => {
    const observer = new ResizeObserver(() => remeasure({}));
    if (box.current?.parentElement) observer.observe(box.current.parentElement);
    document.fonts.ready.then(() => remeasure({}));
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (starts.length < 2 || !list.current) return;
    const letters = readingLength(list.current.innerText);
    const toRead = Math.min(MAX_PAGE_MS, Math.max(MIN_PAGE_MS, letters * MS_A_LETTER));
    const timer = setTimeout(() => setPaging({ starts, page: (page + 1) % starts.length }), toRead);
    return () => clearTimeout(timer);
  }, [starts, page]);

  const List = as as "ul";
  return (
    <div class="fit">
      <div class="fit-box" ref={box}>
        <List class={`fit-list ${name}`} ref={list}>
          {children}
        </List>
      </div>
      {starts.length > 1 && (
        <p class="fit-page">{t("Page {page} of {pages}", { page: page + 1, pages: starts.length })}</p>
      )}
    </div>
  );
}
