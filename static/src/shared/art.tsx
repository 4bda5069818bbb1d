/** Line art shared by every page. All of it is decoration, drawn in the text's colour. */

export type Suit = "spades" | "hearts" | "diamonds" | "clubs";

export const SUIT_PATHS: Record<Suit, string> = {
  spades:
    "M12 1C9 6 2 9.5 2 14.2c0 4.6 5.9 6 8.7 2.5C10.5 19.5 9.6 21.5 8 23h8c-1.6-1.5-2.5-3.5-2.7-6.3 2.8 3.5 8.7 2.1 8.7-2.5C22 9.5 15 6 12 1z",
  hearts: "M12 22.5C9 17.5 1.5 13.5 1.5 8 1.5 2 10 .5 12 6.5 14 .5 22.5 2 22.5 8c0 5.5-7.5 9.5-10.5 14.5z",
  diamonds: "M12 .5Q15.8 6.8 21 12q-5.2 5.2-9 11.5Q8.2 17.2 3 12 8.2 6.8 12 .5z",
  clubs:
    "M12 1.2a4.9 4.9 0 0 0-3.9 7.9 5 5 0 1 0 2.7 7.5C10.6 19.5 9.6 21.5 8 23h8c-1.6-1.5-2.6-3.5-2.8-6.4a5 5 0 1 0 2.7-7.5A4.9 4.9 0 0 0 12 1.2z",
};

interface ArtProps {
  class?: string;
}

export function SuitMark({ suit, class: name = "icon" }: ArtProps & { suit: Suit }) {
  return (
    <svg class={name} viewBox="0 0 24 24" aria-hidden="true">
      <path fill="currentColor" d={SUIT_PATHS[suit]} />
    </svg>
  );
}

/** The outline of the mask, 120 wide and 60 high, with its eyes cut out by the even-odd rule. */
export const MASK_PATH =
  "M60 22C48 10 26 14 5 6c1 26 10 48 31 48 12 0 17-10 24-10s12 10 24 10c21 0 30-22 31-48-21 8-43 4-55 16zM23 28c9-4 20-1 26 8-10 5-21 2-26-8zm74 0c-9-4-20-1-26 8 10 5 21 2 26-8z";

export function Mask({ class: name = "icon" }: ArtProps) {
  return (
    <svg class={name} viewBox="0 -6 120 66" aria-hidden="true">
      <g fill="none" stroke="currentColor" stroke-linejoin="round" stroke-linecap="round">
        <path d={MASK_PATH} fill="currentColor" fill-opacity=".16" fill-rule="evenodd" stroke-width="3" />
        <path d="M14 17c12 3 27 1 38 10M106 17c-12 3-27 1-38 10M22 41q8 8 20 5M98 41q-8 8-20 5" stroke-width="1.2" />
      </g>
      <path fill="currentColor" d="M60-4l6 10-6 10-6-10z" />
    </svg>
  );
}

export function Feather({ class: name = "icon" }: ArtProps) {
  return (
    <svg class={name} viewBox="0 0 24 24" aria-hidden="true">
      <path
        fill="currentColor"
        d="M22 1C12 2 5 8 5.5 17L15 7 7 18c3 .3 5.5-.5 7.5-2L12 15l4.8-1.2c1-1.1 1.7-2.3 2.3-3.6l-2.6-.4L20 8c.8-2.3 1.2-4.7 2-7z"
      />
      <path stroke="currentColor" stroke-width="1.3" stroke-linecap="round" d="M2 23l5-6.5" />
    </svg>
  );
}

const STROKES = {
  close: "M5 5l14 14M19 5L5 19",
  back: "M15 4l-8 8 8 8",
  tick: "M4 13l5 5L20 6",
  more: "M4 6h16M4 12h16M4 18h16",
  eye: "M1.5 12Q12-1 22.5 12 12 25 1.5 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  dagger: "M21 3l-1.5 6L11 16l-3-3 7-8.5zM5.5 11.5l7 7M9 15l-5 5M2.5 19.5l2 2",
  scales: "M12 3v18M7 21h10M4 7h16M5 7l-3 8q3 3 6 0zM19 7l-3 8q3 3 6 0z",
  hand: "M7 13V5.5a1.5 1.5 0 0 1 3 0V11 3.5a1.5 1.5 0 0 1 3 0V11 4.5a1.5 1.5 0 0 1 3 0V12 7.5a1.5 1.5 0 0 1 3 0V15q0 7-7 7c-4 0-6-4-9-9 1-2 3-1 4 1.5z",
  cards: "M10 3h10v15H10zM7 6L3 7.5 7.5 22l5-1.5",
  book: "M12 6Q8 3 2 4.5v14Q8 17 12 20q4-3 10-1.5v-14Q16 3 12 6zv14",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21q0-7 8-7t8 7",
  crown: "M3 7l5 5 4-8 4 8 5-5-2 12H5z",
  wand: "M3 21L14 10M17 2v3M17 9v3M12 7h3M19 7h3",
  bell: "M4 18q2-2 2-7a6 6 0 0 1 12 0q0 5 2 7zM12 5V3M10 21h4",
  globe: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20q-9 10 0 20 9-10 0-20M3 8.5h18M3 15.5h18",
  bot: "M5 8h14v12H5zM12 8V3M9 13v1M15 13v1M2 13v3M22 13v3",
};

export function Icon({ name, class: className = "icon" }: ArtProps & { name: keyof typeof STROKES }) {
  return (
    <svg class={className} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={STROKES[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="1.6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
