/** Royal Family's events and its result in words. A card's name comes after a colon, where it needs no article. */
import { suitName } from "../../shared/card-names";
import { t } from "../../shared/i18n";
import { sentences } from "../../shared/words";
import { TO_FALL, TO_JOIN } from "./constants";
import type { GameEvent, Raided, Rescue, Result, Swayed } from "./wire";
import { cardName, rankOf } from "./words";

function freed({ rescued, homeless }: Rescue): string {
  if (!rescued) return "";
  const card = cardName(rescued);
  return t(homeless ? "Discarded, with no castle left: {card}." : "Home again: {card}.", { card });
}

function standing({ outcome, support }: Swayed): string {
  // Translators: "they" are the people of an allied castle.
  if (outcome === "joined") return t("They join the war!");
  if (outcome === "wiped") return t("Threats and persuasion cancel out.");
  const squared = outcome === "squared";
  if (support < 0) {
    const threat = t("A threat of {points} hangs over them.", { points: -support });
    return sentences(squared && t("Equal cards cancel."), threat);
  }
  const values = { points: support, goal: TO_JOIN };
  return t(squared ? "Equal cards cancel, leaving {points} of {goal}." : "They stand at {points} of {goal}.", values);
}

function raid(event: Raided, name: string): string {
  const { damage, total } = event;
  const suit = suitName(event.castle);
  if (!damage) return t("{name} raided {suit} with no royal to lead, and did no damage.", { name, suit });
  if (!event.fell) {
    const values = { name, suit, damage, total, goal: TO_FALL };
    return t("{name} raided {suit} for {damage}: {total} of {goal} damage.", values);
  }
  return sentences(t("{name} raided {suit} for {damage}. The castle falls!", { name, suit, damage }), freed(event));
}

export function describe(event: GameEvent, names: string[]): string | null {
  const name = "seat" in event ? (names[event.seat] ?? "") : "";
  const card = "card" in event ? cardName(event.card) : "";
  const points = "card" in event ? rankOf(event.card) : "";
  const suit = "castle" in event ? suitName(event.castle) : "";
  switch (event.kind) {
    case "flop":
      return t("Round {round}: three new cards. {name} goes first and third.", {
        round: event.round,
        name: names[event.leader] ?? "",
      });
    case "joker":
      return t(
        event.age === "uprising" ? "A joker! The Age of Uprising begins." : "A joker! The Age of Oppression begins.",
      );
    case "reshuffle":
      return t("The field and the discard were shuffled into the deck.");
    case "drew":
      return event.pile === null
        ? t("{name} drew from the deck: {card}.", { name, card })
        : t("{name} took from pile {pile}: {card}.", { name, card, pile: event.pile + 1 });
    case "field":
      return sentences(
        t("{name} put a card on pile {pile}: {card}.", { name, card, pile: event.pile + 1 }),
        event.covered && t("Buried: {card}.", { card: cardName(event.covered) }),
      );
    case "persuade":
      // Translators: in this and its like, {suit} stands for the castle of that suit.
      return sentences(t("{name} persuaded {suit} by {points}.", { name, suit, points }), standing(event));
    case "threaten":
      return sentences(t("{name} threatened {suit} by {points}.", { name, suit, points }), standing(event));
    case "fortify":
      return t("{name} gave {suit} a wall of {points}.", { name, suit, points });
    case "upgrade":
      return t("{name} upgraded the wall of {suit} to {points}.", { name, suit, points });
    case "repair":
      return t("{name} repaired the wall of {suit} to {points}.", { name, suit, points });
    case "enthrone":
      return t("{name} crowned a royal: {card}.", { name, card });
    case "battle":
      return event.wall_left
        ? t("{name} battled the wall of {suit} down to {points}.", { name, suit, points: event.wall_left })
        : t("{name} broke the wall of {suit}.", { name, suit });
    case "raid":
      return raid(event, name);
    case "assassinate":
      return t("{name} had a royal assassinated: {card}.", { name, card: cardName(event.victim) });
    case "sacrifice":
      if (!event.victim) return t("An assassin from the deck turned on {name}, and found no royal to kill.", { name });
      return t("An assassin from the deck turned on {name}, and killed a royal: {card}.", {
        name,
        card: cardName(event.victim),
      });
    case "kill":
      return t("{name} killed a royal in the raid: {card}.", { name, card: cardName(event.victim) });
    case "kidnap":
      return sentences(
        t("{name} kidnapped a royal: {card}.", { name, card: cardName(event.victim) }),
        event.released && t("Let out onto the field: {card}.", { card: cardName(event.released) }),
      );
    case "rescue":
      return sentences(t("{name} broke open the dungeon.", { name }), freed(event));
    case "resigned":
      return t("{name} resigned.", { name });
    default:
      return null;
  }
}

export function describeResult({ winners: [winner], reason }: Result, names: string[]): string {
  if (winner === undefined) return t("The rounds ran out with the damage level.");
  if (reason === "round_limit") {
    return t("The rounds ran out, and {name} had dealt more damage.", { name: names[winner] ?? "" });
  }
  const name = names[1 - winner] ?? "";
  return t(reason === "first_castle" ? "{name} was the first to lose a castle." : "{name} has no active castle left.", {
    name,
  });
}
