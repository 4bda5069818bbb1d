/** Marbles' events in words. */

import { rankName } from "../../shared/card-names";
import { inContext, msg, plural, t } from "../../shared/i18n";
import { listed, sentences } from "../../shared/words";
import { hopsIn, ownerOf } from "./geometry";
import type { CardView, Cut, GameEvent, Moved } from "./wire";
import { drew, killOrBump, type NameOf } from "./words";

function cut({ cards, highest }: Cut, nameOf: NameOf): string {
  const cuts = cards.map(({ seat, card }) => t("{name} ({card})", { name: nameOf(seat), card: rankName(card.rank) }));
  const names = listed(highest.map(nameOf));
  return sentences(
    // Translators: each player cuts the pack to see who begins. {cuts} is such as "Ana (King), Ben (6)".
    t("The cut: {cuts}.", { cuts: listed(cuts, "commas") }),
    highest.length > 1
      ? t(plural("{names} cuts again.", "{names} cut again."), { names, count: highest.length })
      : t("{name} goes first.", { name: names }),
  );
}

function journey({ steps: count, from, path }: Moved): string {
  const end = path[path.length - 1] ?? "";
  if (count === 0) return t("A marble left home.");
  if (end === "bullseye") return t("A marble went into the bull's eye.");
  if (from === "bullseye") return t("A marble came out of the bull's eye.");
  if (count < 0) return t("A marble went back.");
  const arrives = end.startsWith("lane") && !from.startsWith("lane");
  if (hopsIn([from, ...path])) {
    return t(arrives ? "A marble took the fast track into the lane." : "A marble took the fast track.");
  }
  if (arrives) return t("A marble went into the lane.");
  return t(plural("A marble moved {count} hole.", "A marble moved {count} holes."), { count });
}

export function sentence(event: GameEvent, nameOf: NameOf): string {
  if (event.kind === "cut") return cut(event, nameOf);
  const name = nameOf(event.seat);
  const draw = (card: CardView) => t(drew(card), { name, number: card.rank });
  /** Empty for the player's own marble. */
  const otherOwner = (marble: number) => (ownerOf(marble) === event.seat ? "" : nameOf(ownerOf(marble)));
  switch (event.kind) {
    case "move": {
      const owner = otherOwner(event.marble);
      return sentences(
        event.split ? t("{name} split a 7.", { name }) : draw(event.card),
        journey(event),
        owner && t("It was {owner}'s marble.", { owner }),
      );
    }
    case "swap": {
      const [owner = "", other = ""] = event.marbles.map(otherOwner);
      return owner
        ? t("{name} drew a Jack and swapped {owner}'s marble with {other}'s marble.", { name, owner, other })
        : t("{name} drew a Jack and swapped a marble with {other}'s marble.", { name, other });
    }
    case "kill": {
      const owner = otherOwner(event.marble);
      const message = owner
        ? killOrBump(inContext("any party", "{name} killed {owner}'s marble!"), msg("{name} bumped {owner}'s marble!"))
        : killOrBump(inContext("any party", "{name} killed a marble!"), msg("{name} bumped a marble!"));
      return t<"name" | "owner">(message, { name, owner });
    }
    case "no_move":
      return sentences(draw(event.card), t("No move."));
    case "shuffle":
      return t("{name} reshuffled.", { name });
    case "finished":
      return t("{name} has all four in, and now plays for their partner.", { name });
    case "withdrawn":
      return t("{name}'s marbles have gone home.", { name });
  }
}
