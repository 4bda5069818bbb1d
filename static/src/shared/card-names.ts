/** The names of ordinary playing cards. None has an article, so each belongs in a label or after a colon. */
import type { Suit } from "./art";
import { inContext, type Message, t } from "./i18n";

const RANKS: Partial<Record<string, Message>> = {
  A: inContext("playing card", "Ace"),
  K: inContext("playing card", "King"),
  Q: inContext("playing card", "Queen"),
  J: inContext("playing card", "Jack"),
  joker: inContext("playing card", "Joker"),
};

const LETTERS: Partial<Record<string, Message>> = {
  A: inContext("one letter in the corner of an Ace", "A"),
  K: inContext("one letter in the corner of a King", "K"),
  Q: inContext("one letter in the corner of a Queen", "Q"),
  J: inContext("one letter in the corner of a Jack", "J"),
};

const SUITS: Record<Suit, Message> = {
  // Translators: with no article, as in "{rank} of {suit}", "The castle of {suit}" and "Raid {suit}".
  spades: inContext("suit of cards", "spades"),
  clubs: inContext("suit of cards", "clubs"),
  hearts: inContext("suit of cards", "hearts"),
  diamonds: inContext("suit of cards", "diamonds"),
};

export function rankName(rank: string): string {
  const name = RANKS[rank];
  return name ? t(name) : rank;
}

/** What is printed in the card's corner. */
export function rankLetter(rank: string): string {
  const letter = LETTERS[rank];
  return letter ? t(letter) : rank;
}

export function suitName(suit: Suit): string {
  return t(SUITS[suit]);
}

export function playingCardName(rank: string, suit: Suit): string {
  // Translators: such as "Queen of hearts" or "9 of clubs", with no article.
  return t(inContext("playing card", "{rank} of {suit}"), { rank: rankName(rank), suit: suitName(suit) });
}
