/** Narrows the listed moves down to one, a tap at a time. Only what is listed is ever offered. */

import { moved } from "./replay";
import type { Hole, MarbleView, Offer, PartView, Route } from "./wire";

/** What has been tapped so far. `first` is the first part of a split Seven. */
export interface Picked {
  first?: PartView;
  marble?: number;
}

export interface Destination {
  marble: number;
  hole: Hole;
  trail: Hole[];
  /** Missing for a swap. */
  part?: PartView;
  /** The marble that is there now. */
  occupant?: number;
  /** Missing if this is only the first part of a Seven. */
  action?: Offer;
}

export interface Choice {
  /** The board as it would stand after the first part. */
  marbles: MarbleView[];
  movable: number[];
  selected: number | undefined;
  destinations: Destination[];
}

const samePart = (a: PartView | undefined, b: PartView): boolean =>
  a?.marble === b.marble && a.steps === b.steps && a.to === b.to;

function occupantOf(marbles: MarbleView[], hole: Hole): number | undefined {
  // Lanes go by the same names for every colour, but are not the same holes.
  const index = hole.startsWith("lane") ? -1 : marbles.findIndex((marble) => marble.hole === hole);
  return index < 0 ? undefined : index;
}

function preview(marbles: MarbleView[], part: PartView): MarbleView[] {
  const victim = occupantOf(marbles, part.to);
  return moved(victim === undefined ? marbles : moved(marbles, victim, "home"), part.marble, part.to);
}

export function choiceOf(actions: Offer[], routes: Route[], board: MarbleView[], picked: Picked): Choice {
  const { first } = picked;
  const marbles = first ? preview(board, first) : board;
  const holeOf = (marble: number): Hole => marbles[marble]?.hole ?? "home";
  const all: Destination[] = [];
  for (const action of actions) {
    if (action.type === "swap") {
      const { marble, other } = action;
      all.push({ marble, hole: holeOf(other), trail: [holeOf(marble), holeOf(other)], occupant: other, action });
      continue;
    }
    const part = first ? samePart(action.parts[0], first) && action.parts[1] : action.parts[0];
    if (!part || all.some((known) => samePart(known.part, part))) continue;
    all.push({
      marble: part.marble,
      hole: part.to,
      trail: [holeOf(part.marble), ...(routes.find((route) => samePart(route, part))?.path ?? [])],
      part,
      occupant: occupantOf(marbles, part.to),
      action: first || action.parts.length === 1 ? action : undefined,
    });
  }
  const movable = [...new Set(all.map(({ marble }) => marble))].sort((a, b) => a - b);
  const selected = movable.length === 1 ? movable[0] : picked.marble;
  // Chrome before 70 does not sort stably, so there is a second key.
  const steps = ({ part }: Destination) => part?.steps ?? 99;
  const destinations = all
    .filter(({ marble }) => marble === selected)
    .sort((a, b) => steps(a) - steps(b) || all.indexOf(a) - all.indexOf(b));
  return { marbles, movable, selected, destinations };
}
