/** What Marbles says of the card in play and of the moves on offer. */

import { house } from "../../shared/house";
import { inContext, type Message, msg, plural, t } from "../../shared/i18n";
import type { Destination } from "./choice";
import { hopsIn, ownerOf } from "./geometry";
import type { CardView, Hole, StuckReason, TurnView } from "./wire";

export type NameOf = (seat: number) => string;

/** At a family party a marble is bumped, as the ball's gentler words would make no sense here. */
export const killOrBump = <Name extends string>(kill: Message<Name>, bump: Message<Name>): Message<Name> =>
  house.family ? bump : kill;

// A sentence for each rank whose article differs in some language.
const DREW: Partial<Record<string, Message<"name">>> = {
  A: msg("{name} drew an Ace."),
  K: msg("{name} drew a King."),
  Q: msg("{name} drew a Queen."),
  J: msg("{name} drew a Jack."),
  joker: msg("{name} drew a Joker."),
  "8": msg("{name} drew an 8."),
};

const YOU_DREW: Partial<Record<string, Message>> = {
  A: msg("You drew an Ace."),
  K: msg("You drew a King."),
  Q: msg("You drew a Queen."),
  J: msg("You drew a Jack."),
  joker: msg("You drew a Joker."),
  "8": msg("You drew an 8."),
};

/** Not worded, as the name is markup on the table and text in the log. */
export function drew({ rank }: CardView): Message<"name" | "number"> {
  return DREW[rank] ?? msg("{name} drew a {number}.");
}

export function youDrew({ rank }: CardView): string {
  const named = YOU_DREW[rank];
  return named ? t(named) : t("You drew a {number}.", { number: rank });
}

export function powerOf({ rank }: CardView): string {
  switch (rank) {
    case "A":
    case "joker":
    case "6":
      return t("Start a marble, or move {steps}.", { steps: rank === "6" ? 6 : 1 });
    case "4":
      return t("Move 4 backward.");
    case "7":
      return t("Move 7, or split it between two marbles.");
    case "J":
      return t("Move 1, or swap two marbles.");
    default:
      return t("Move {steps}.", { steps: Number(rank) || 1 });
  }
}

export const WHY_STUCK: Record<StuckReason, Message> = {
  needs_start_card: msg("It takes an Ace, a 6 or a Joker to leave home."),
  start_taken: msg("The start hole is taken."),
  needs_face_card: msg("Only a Jack, Queen or King leaves the bull's eye."),
  blocked: msg("A marble of the same colour is in the way."),
  overshoots: msg("Too far: the lane needs an exact count."),
  forward_only: msg("Marbles in the lane never go backward."),
  arrived: msg("That marble has finished."),
};

export function whyNoMove({ stuck }: TurnView): string {
  const reasons = stuck.map(({ reason }) => reason).filter((reason) => reason !== "arrived");
  return t(WHY_STUCK[reasons.find((reason) => reason !== "needs_start_card") ?? "needs_start_card"]);
}

/** For a screen reader, in a list or after a colon. */
export function holeName(hole: Hole): string {
  const [kind, number = ""] = hole.split("-");
  if (kind === "track") return t(inContext("place on the Marbles board", "hole {number}"), { number });
  if (kind === "lane") return t(inContext("place on the Marbles board", "lane hole {number}"), { number });
  if (kind === "home") return t(inContext("place on the Marbles board", "home"));
  return t(inContext("place on the Marbles board", "bull's eye"));
}

function routeOf({ steps, to }: NonNullable<Destination["part"]>, trail: Hole[], showsSteps: boolean): string {
  if (to.startsWith("lane") && !showsSteps) return t(inContext("Marbles move", "Up the lane"));
  if (trail[0] === "bullseye") return t(inContext("Marbles move", "Out to the corner"));
  if (to === "bullseye") return t(inContext("Marbles move", "Bull's eye"));
  if (steps === 0) return t(inContext("Marbles move", "Start"));
  const count = hopsIn(trail);
  // Translators: on a button, after the number of steps.
  if (showsSteps) return count ? t(plural("with {count} hop", "with {count} hops"), { count }) : "";
  if (count) return t(plural("Fast track, {count} hop", "Fast track, {count} hops"), { count });
  return steps < 0
    ? t(inContext("Marbles move", "Back {steps}"), { steps: -steps })
    : t(inContext("Marbles move", "Forward {steps}"), { steps });
}

/** A few words for a button. `showsSteps` leaves out the steps, which the button already shows. */
export function wayOf({ part, trail, occupant }: Destination, showsSteps: boolean, nameOf: NameOf): string {
  const name = occupant === undefined ? "" : nameOf(ownerOf(occupant));
  if (!part) return t(inContext("Marbles move", "Swap with {name}"), { name });
  const move = routeOf(part, trail, showsSteps);
  if (!name) return move;
  // Translators: a button that sends this player's marble home.
  if (!move) return t(killOrBump(inContext("any party", "Kill {name}"), msg("Bump {name}")), { name });
  // Translators: a button that sends this player's marble home. {move} is a label such as "Forward 5".
  return t(killOrBump(inContext("any party", "{move}, kill {name}"), msg("{move}, bump {name}")), { move, name });
}
