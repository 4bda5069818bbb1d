import { Icon, Mask, type Suit } from "../../shared/art";
import { PlayingCard } from "../../shared/card";
import { rankLetter } from "../../shared/card-names";
import type { Card } from "./wire";
import { cardName, rankOf, suitOf } from "./words";

export function Keep({ ruined }: { ruined?: boolean }) {
  const outline = ruined
    ? "M2 22V12l3 2 2-4 3 6 3-2 2 4 3-7 4 3v8z"
    : "M2 22V6h2v2h1.5V6h2v5H9V2h1.5v2h3V2H15v9h1.5V6h2v2H20V6h2v16h-7.5v-4a2.5 2.5 0 0 0-5 0v4z";
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path fill="currentColor" d={outline} />
    </svg>
  );
}

const PICTURES: Record<string, "crown" | "dagger"> = { K: "crown", Q: "crown", J: "crown", 2: "dagger" };

/** A `small` card shows only its rank and suit, so that it can be read at a thumbnail's size. */
export function Face({ card, small }: { card: Card; small?: boolean }) {
  const shape = { label: cardName(card), class: small ? "rf-small" : "" };
  if (card === "joker") {
    return (
      <PlayingCard
        label={shape.label}
        look="dark"
        caption={small ? undefined : shape.label}
        class={small ? "rf-joker" : ""}
      >
        <Mask class="" />
      </PlayingCard>
    );
  }
  const picture = PICTURES[rankOf(card)];
  return (
    <PlayingCard {...shape} rank={rankLetter(rankOf(card))} suit={suitOf(card)}>
      {picture && <Icon name={picture} class="" />}
    </PlayingCard>
  );
}

export function Ace({ suit, faceDown }: { suit: Suit; faceDown?: boolean }) {
  return (
    <PlayingCard rank={rankLetter("A")} suit={suit} look={faceDown ? "back" : "paper"} class="rf-ace">
      <Keep />
    </PlayingCard>
  );
}

export function Faces({ cards, small }: { cards: Card[]; small?: boolean }) {
  return (
    <span class="rf-faces">
      {cards.map((card, place) => (
        <Face key={card === "joker" ? place : card} card={card} small={small} />
      ))}
    </span>
  );
}
