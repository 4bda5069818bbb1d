/** A glass marble. Each colour has its own emblem, so that none is known by colour alone. */

import { inContext, t } from "../../shared/i18n";

const STAR = "M0-10 2.9-3.7 9.8-2.9 4.7 1.8 6 8.6 0 5.2-6 8.6-4.7 1.8-9.8-2.9-2.9-3.7Z";
const RING = "M0-8.5a8.5 8.5 0 1 0 .01 0ZM0-4.5a4.5 4.5 0 1 1-.01 0Z";

const RUBY = {
  name: inContext("colour of a marble", "ruby"),
  glass: "#e02d45",
  ink: "#fff",
  emblem: "M0-10 7.5 0 0 10-7.5 0Z",
};
const COLOURS = [
  RUBY,
  { name: inContext("colour of a marble", "sapphire"), glass: "#3479ee", ink: "#fff", emblem: RING },
  { name: inContext("colour of a marble", "pearl"), glass: "#f6ecd6", ink: "#4a2f14", emblem: STAR },
  { name: inContext("colour of a marble", "emerald"), glass: "#16a163", ink: "#fff", emblem: "M0-9.5 8.5 6H-8.5Z" },
];

export const colourOf = (side: number): typeof RUBY => COLOURS[side] ?? RUBY;

/** Drawn round (0, 0), with no gradient, so that it needs no definitions from the page. */
export function Glass({ side }: { side: number }) {
  const { glass, ink, emblem } = colourOf(side);
  return (
    <g>
      <circle cx="1.5" cy="3" r="17.5" fill="#000" opacity=".45" />
      <circle r="17" fill={glass} stroke="#140a05" stroke-width="1.2" />
      <path d="M13.5-10A17 17 0 0 1-10 13.5 21 21 0 0 0 13.5-10Z" fill="#000" opacity=".28" />
      <path d={emblem} fill={ink} fill-rule="evenodd" />
      <path d="M-13-4A13.5 13.5 0 0 1-4-13" class="mb-gleam" />
    </g>
  );
}

export function GlassIcon({ side, spoken }: { side: number; spoken?: boolean }) {
  const told = spoken ? ({ role: "img", "aria-label": t(colourOf(side).name) } as const) : { "aria-hidden": true };
  return (
    <svg class="mb-icon" viewBox="-20 -19 41 41" {...told}>
      <Glass side={side} />
    </svg>
  );
}
