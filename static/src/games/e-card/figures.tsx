import { PlayingCard } from "../../shared/card";
import { house } from "../../shared/house";
import type { Card } from "./wire";
import { titleOf } from "./words";

const FULL_SIZE_LETTERS = 7;

const ART = {
  emperor: (
    <>
      <path fill="currentColor" fill-opacity=".25" d="M13 43L7 18l14 12 9-19 9 19 14-12-6 25z" />
      <path d="M13 43h34v8H13z" />
      <path
        fill="currentColor"
        stroke="none"
        d="M30 28l4 6-4 6-4-6zM20 45.5h3v3h-3zM28.5 45.5h3v3h-3zM37 45.5h3v3h-3z"
      />
      <circle cx="30" cy="7.5" r="3" />
      <circle cx="6" cy="14.5" r="2.5" />
      <circle cx="54" cy="14.5" r="2.5" />
    </>
  ),
  citizen: (
    <>
      <path fill="currentColor" fill-opacity=".16" d="M9 56c1-11 8-14 15-16l6 8 6-8c7 2 14 5 15 16z" />
      <path d="M20 22v5c0 16 20 16 20 0v-5M30 48v8" />
      <path fill="currentColor" d="M12 21q18 4 36 0l-8-3-2-11H22l-2 11z" />
      <path d="M26 28v.5M34 28v.5" />
    </>
  ),
  slave: (
    <>
      <circle cx="15" cy="44" r="11" fill="currentColor" fill-opacity=".16" />
      <circle cx="45" cy="44" r="11" fill="currentColor" fill-opacity=".16" />
      <circle cx="15" cy="44" r="6.5" stroke-width="1.2" />
      <circle cx="45" cy="44" r="6.5" stroke-width="1.2" />
      <path d="M12 33v-7a3 3 0 0 1 6 0v7M42 33v-7a3 3 0 0 1 6 0v7M15 26l3-8M45 26l-3-8" />
      <path d="M23 11l-5 3c-4 3-1 8 4 6l3-2M37 11l5 3c4 3 1 8-4 6l-3-2" />
      <path stroke-width="1.4" d="M30 3v7M24 4l2 3M36 4l-2 3M30 22v4" />
    </>
  ),
};

/** A cap and bells, in place of the shackles at a family party. */
const JESTER = (
  <>
    <path
      fill="currentColor"
      fill-opacity=".2"
      d="M16 45c0-9-2-16-10-13 2-12 13-12 18 0 0-8 2-15 6-20 4 5 6 12 6 20 5-12 16-12 18 0-8-3-10 4-10 13z"
    />
    <path stroke-width="1.4" d="M24 32l2 13M36 32l-2 13" />
    <path d="M14 45h32v7H14z" />
    <circle cx="30" cy="8" r="3.2" />
    <circle cx="5.5" cy="36.5" r="3.2" />
    <circle cx="54.5" cy="36.5" r="3.2" />
  </>
);

export function Emblem({ figure }: { figure: Card }) {
  return (
    <svg viewBox="0 0 60 60" aria-hidden="true" class="ec-emblem">
      <g fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
        {figure === "slave" && house.family ? JESTER : ART[figure]}
      </g>
    </svg>
  );
}

export function FigureCard({ figure }: { figure: Card }) {
  const title = titleOf(figure);
  const fit = title.length > FULL_SIZE_LETTERS ? "ec-long-title" : "";
  return (
    <PlayingCard class={`ec-card ec-${figure} ${fit}`} label={title} caption={title}>
      <Emblem figure={figure} />
    </PlayingCard>
  );
}
