/** A card's picture, and the ways in which its words go beside it. */
import type { ComponentChildren } from "preact";
import { PlayingCard } from "../../shared/card";
import { kindOf, rarityAndKind, textOf } from "./names";
import type { Face } from "./wire";

const STAND_INS: Record<string, string> = {
  attack: "👊",
  spell: "✨",
  utility: "✨",
  ability: "💬",
  weapon: "🔨",
  chaos: "🎲",
};

export function Picture({ card }: { card: Face }) {
  return (
    <PlayingCard
      class={`gd-card gd-${card.deck} ${card.rarity === "Legendary" ? "gd-legendary" : ""}`}
      rank={card.damage?.toString()}
    >
      <span class="gd-icon">{card.icon || (STAND_INS[card.category] ?? "👕")}</span>
    </PlayingCard>
  );
}

/** The picture with name and rules, to fill a button or a list item. */
export function Line({ card, children }: { card: Face; children?: ComponentChildren }) {
  return (
    <span class="gd-line">
      <Picture card={card} />
      <span>
        <b>{card.name}</b> <small class="gd-kind">{kindOf(card)}</small> {children}
        <span class="gd-text">{textOf(card)}</span>
      </span>
    </span>
  );
}

/** The whole card, with its flavour text. `heading` takes the place of its kind. */
export function Spread({ card, heading }: { card: Face; heading?: string }) {
  return (
    <div class="gd-spread">
      <Picture card={card} />
      <div>
        {heading ? <b>{heading}</b> : <p class="gd-kind">{rarityAndKind(card)}</p>}
        <p>{textOf(card)}</p>
        {card.flavor_text && <p class="gd-flavour">{card.flavor_text}</p>}
      </div>
    </div>
  );
}
