/** A player's choice of move, as marks on the board and as buttons that do the same. */

import { useState } from "preact/hooks";
import { inContext, t } from "../../shared/i18n";
import { toast } from "../../shared/toast";
import { type Layout, type Mark, place } from "./board";
import { choiceOf, type Destination, type Picked } from "./choice";
import { CELL, distance, ownerOf, type Point } from "./geometry";
import type { MarbleView, Offer, TurnView } from "./wire";
import { holeName, type NameOf, wayOf, WHY_STUCK } from "./words";

/** A tap means the nearest thing within this reach. */
const REACH = 3.5 * CELL;
/** If something else is this close to a tapped destination, the finger may have meant that: ask first. */
const CROWDED = 1.6 * CELL;
const LETTERS = "ABCDEFGHIJKLMNOP";

export interface Button {
  kind: "marble" | "destination" | "confirm" | "back";
  badge?: string;
  side?: number;
  text: string;
  /** What a screen reader adds, in place of the marks on the board. */
  spoken?: string;
  press: () => void;
}

export interface Chooser {
  marbles: MarbleView[];
  marks: Mark[];
  prompt: string;
  buttons: Button[];
  tap: (point: Point) => void;
}

interface Progress extends Picked {
  draw: number;
  /** The index of a destination that waits to be confirmed. */
  aimed?: number;
}

interface Choosing {
  turn: TurnView | null;
  actions: Offer[];
  marbles: MarbleView[];
  layout: Layout;
  nameOf: NameOf;
  send: (action: Offer) => void;
}

export function useChooser({ turn, actions, marbles: board, layout, nameOf, send }: Choosing): Chooser | null {
  const [kept, keep] = useState<Progress>({ draw: 0 });
  if (!turn || !actions.length) return null;

  const { draw } = turn;
  // What was tapped is forgotten at the next card, or if a resignation has removed its moves.
  const stands = kept.draw === draw && choiceOf(actions, turn.routes, board, kept).movable.length > 0;
  const progress = stands ? kept : { draw };
  const { first } = progress;
  const { marbles, movable, selected, destinations } = choiceOf(actions, turn.routes, board, progress);
  const aimed = destinations[progress.aimed ?? -1];
  const splitting = !first && actions.some((action) => action.type === "move" && action.parts.length > 1);
  const holeOf = (marble: number) => marbles[marble]?.hole ?? "home";
  const badgeOf = (destination: Destination, index: number) =>
    splitting ? String(destination.part?.steps) : LETTERS.charAt(index);

  const select = (marble?: number) => keep({ draw, first, marble });
  const go = ({ action, part }: Destination) => (action ? send(action) : keep({ draw, first: part }));

  function tap(point: Point) {
    const things = [
      ...destinations.map((destination, index) => ({
        at: place(layout, destination.marble, destination.hole),
        reach: REACH,
        choose(crowded: boolean) {
          if (!crowded || !destination.action || destination === aimed) go(destination);
          else keep({ draw, first, marble: selected, aimed: index });
        },
      })),
      ...marbles.map(({ seat, hole }, marble) => {
        // Any marble of a home row stands for the one that is offered.
        const offered = movable.find((other) => ownerOf(other) === seat && holeOf(other) === hole);
        const stuck = first ? undefined : turn?.stuck.find((entry) => entry.marble === marble);
        const at = place(layout, marble, hole);
        if (offered !== undefined) {
          return { at, reach: offered === selected ? CELL / 2 : REACH, choose: () => select(offered) };
        }
        const hint = stuck && WHY_STUCK[stuck.reason];
        return { at, reach: hint ? CELL / 2 : -1, choose: () => hint && toast(t(hint)) };
      }),
    ];
    const away = (thing: { at: Point }) => distance(thing.at, point);
    const near = things.filter((thing) => away(thing) <= thing.reach);
    const nearest = near.find((thing) => near.every((other) => away(thing) <= away(other)));
    nearest?.choose(
      away(nearest) > CROWDED || near.some((other) => other !== nearest && distance(other.at, nearest.at) < CROWDED),
    );
  }

  const marks: Mark[] = movable.map((marble, index) => ({
    kind: marble === selected ? "selected" : "movable",
    marble,
    hole: holeOf(marble),
    label: selected === undefined ? LETTERS.charAt(index) : undefined,
  }));
  destinations.forEach((destination, index) => {
    const { marble, hole, trail } = destination;
    // Several counts of a Seven can reach the bull's eye. A tap means the first, and the buttons offer all.
    if (destinations.findIndex((other) => other.hole === hole) < index) return;
    const label = badgeOf(destination, index);
    const deadly = destination.part && destination.occupant !== undefined;
    const kind = destination === aimed ? "aimed" : "destination";
    marks.push({ kind, marble, hole, label, deadly, trail: !aimed || destination === aimed ? trail : undefined });
  });

  let prompt: string;
  let buttons: Button[];
  if (aimed) {
    // Translators: asks whether to play a move such as "Forward 5".
    prompt = t("{move}?", { move: wayOf(aimed, false, nameOf) });
    buttons = [{ kind: "confirm", text: t("Play this move"), press: () => go(aimed) }];
  } else if (selected === undefined) {
    prompt = turn.plays_for === turn.seat ? t("Tap a marble.") : t("Tap your partner's marble.");
    if (first) prompt = t("Tap a marble for the rest.");
    buttons = movable.map((marble, index) => ({
      kind: "marble",
      badge: LETTERS.charAt(index),
      side: layout.sides[ownerOf(marble)],
      text: "",
      spoken: t("{name}'s marble: {place}", { name: nameOf(ownerOf(marble)), place: holeName(holeOf(marble)) }),
      press: () => select(marble),
    }));
  } else {
    prompt = first
      ? t("Tap where the rest goes.")
      : splitting
        ? t("How far does this one go?")
        : t("Tap where it goes.");
    buttons = destinations.map((destination, index) => ({
      kind: "destination",
      badge: badgeOf(destination, index),
      text: wayOf(destination, splitting, nameOf),
      spoken: t("Destination: {place}", { place: holeName(destination.hole) }),
      press: () => go(destination),
    }));
  }

  if (aimed) buttons.push({ kind: "back", text: t("Back"), press: () => select(selected) });
  else if (selected !== undefined && movable.length > 1) {
    buttons.push({ kind: "back", text: t("Back"), spoken: t("Choose another marble"), press: () => select() });
  }
  if (first)
    buttons.push({ kind: "back", text: t(inContext("undo a move", "Take back")), press: () => keep({ draw }) });

  return { marbles, marks, prompt, buttons, tap };
}
