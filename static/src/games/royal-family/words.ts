/** What Royal Family says of its cards, its castles and the moves on offer. */
import type { Suit } from "../../shared/art";
import { playingCardName, rankName, suitName } from "../../shared/card-names";
import { inContext, type Message, msg, t } from "../../shared/i18n";
import { listed, sentences } from "../../shared/words";
import { TO_FALL, TO_JOIN } from "./constants";
import type { Card, CastleView, GameEvent, MoveType, Offer } from "./wire";

const SUITS: Record<string, Suit> = { S: "spades", C: "clubs", H: "hearts", D: "diamonds" };

const VERBS: Record<MoveType, Message> = {
  // Translators: under the deck; 8 letters at most.
  draw: inContext("Royal Family move", "Draw"),
  // Translators: under a pile; 8 letters at most.
  take: inContext("Royal Family move", "Take"),
  // Translators: under a pile; 8 letters at most.
  field: inContext("Royal Family move", "Put here"),
  persuade: inContext("Royal Family move", "Persuade"),
  threaten: inContext("Royal Family move", "Threaten"),
  fortify: inContext("Royal Family move", "Fortify"),
  upgrade: inContext("Royal Family move", "Upgrade"),
  repair: inContext("Royal Family move", "Repair"),
  battle: inContext("Royal Family move", "Battle"),
  raid: inContext("Royal Family move", "Raid"),
  enthrone: inContext("Royal Family move", "Crown"),
  assassinate: inContext("Royal Family move", "Assassinate"),
  // Translators: to hand one of your own royals to an assassin.
  sacrifice: inContext("Royal Family move", "Give up"),
  kill: inContext("Royal Family move", "Kill"),
  kidnap: inContext("Royal Family move", "Kidnap"),
  rescue: inContext("Royal Family move", "Rescue"),
  // Translators: to end a raid with no prize.
  withdraw: inContext("Royal Family move", "Withdraw"),
};

const AT_CASTLE: Partial<Record<MoveType, Message<"suit">>> = {
  // Translators: a button. In this and its like, {suit} stands for the castle of that suit.
  persuade: msg("Persuade {suit}"),
  threaten: msg("Threaten {suit}"),
  fortify: msg("Fortify {suit}"),
  upgrade: msg("Upgrade {suit}"),
  repair: msg("Repair {suit}"),
  battle: msg("Battle {suit}"),
  raid: msg("Raid {suit}"),
};

export const verbOf = (type: MoveType) => t(VERBS[type]);
export const rankOf = (card: Card) => card.slice(0, -1);
export const suitOf = (card: Card): Suit => SUITS[card.slice(-1)] ?? "spades";

export function cardName(card: Card): string {
  return card === "joker" ? rankName(card) : playingCardName(rankOf(card), suitOf(card));
}

export const castleName = (suit: Suit) => t("The castle of {suit}", { suit: suitName(suit) });

export function castleSummary({
  status,
  support,
  wall,
  wall_left,
  royals,
  prisoner,
  damage_total,
}: CastleView): string {
  if (status === "fallen") return t(inContext("castle", "It has fallen."));
  if (status === "undeveloped") {
    return support < 0
      ? t("Not yet in the war, and under a threat of {points}.", { points: -support })
      : t("Not yet in the war: {points} of {goal} persuasion.", { points: support, goal: TO_JOIN });
  }
  return sentences(
    t("{damage} of {goal} damage.", { damage: damage_total, goal: TO_FALL }),
    wall ? t("Wall with {left} of {whole} left.", { left: wall_left, whole: rankOf(wall) }) : t("No wall."),
    royals.length
      ? t("Living here: {cards}.", { cards: listed(royals.map(cardName)) })
      : t("No royal, so its raids do no damage."),
    prisoner && t("In the dungeon: {card}.", { card: cardName(prisoner) }),
  );
}

export function moveLabel({ type, victim, castle }: Offer): string {
  // Translators: a button, such as "Kidnap: Queen of hearts".
  if (victim) return t("{move}: {card}", { move: verbOf(type), card: cardName(victim) });
  if (type === "enthrone") return t("Crown this royal");
  const aimed = AT_CASTLE[type];
  return aimed && castle ? t(aimed, { suit: suitName(castle) }) : verbOf(type);
}

/** What a move would do, from the event that the server says it would cause. */
export function forecast(event: GameEvent | null | undefined): string {
  switch (event?.kind) {
    case "persuade":
    case "threaten":
      // Translators: "they" are the people of an allied castle.
      if (event.outcome === "joined") return t("They join you!");
      if (event.outcome === "wiped") return t("Cancels out, back to 0");
      return event.support < 0
        ? t("Leaves a threat of {points}", { points: -event.support })
        : t("Leaves them at {points} of {goal}", { points: event.support, goal: TO_JOIN });
    case "fortify":
    case "upgrade":
    case "repair":
      return t("A wall of {points}", { points: rankOf(event.card) });
    case "enthrone":
      return t("Royals lead your raids");
    case "battle":
      return event.wall_left ? t("Leaves a wall of {points}", { points: event.wall_left }) : t("Breaks the wall");
    case "raid":
      if (event.fell) return t("The castle falls!");
      if (!event.damage) return t("No royal: no damage");
      // Translators: the damage would rise to this total.
      return t("Damage to {total} of {goal}", { total: event.total, goal: TO_FALL });
    case "rescue":
      return event.homeless ? t("Only to be discarded") : t("Frees: {card}", { card: cardName(event.rescued ?? "") });
    default:
      return "";
  }
}
