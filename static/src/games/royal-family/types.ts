import type { Suit } from "../../shared/art";
import type { BoardProps } from "../contract";

/** A rank and a suit's initial, as in "10H", or "joker". */
export type CardId = string;
export type Age = "uprising" | "oppression";

export interface Castle {
  suit: Suit;
  seat: number;
  status: "undeveloped" | "active" | "fallen";
  wall: CardId | null;
  siege: CardId[];
  wall_left: number;
  royals: CardId[];
  damage: CardId[];
  damage_total: number;
  prisoner: CardId | null;
  persuasion: CardId[];
  threats: CardId[];
  support: number;
}

export interface Public {
  phase: "draw" | "act" | "sacrifice" | "raid" | "over";
  quick: boolean;
  round: number;
  last_round: number;
  age: Age;
  order: number[];
  turn: number;
  deck_size: number;
  piles: CardId[][];
  discard: CardId[];
  removed: CardId[];
  castles: Castle[];
  held: { card: CardId; pile: number | null } | null;
  raid: { card: CardId; castle: Suit } | null;
}

export type Use =
  "persuade" | "threaten" | "fortify" | "upgrade" | "repair" | "battle" | "raid" | "enthrone" | "assassinate";

export type Move = {
  type: Use | "draw" | "take" | "field" | "sacrifice" | "kill" | "kidnap" | "rescue" | "withdraw";
  step: number;
  castle?: Suit;
  victim?: CardId;
  pile?: number;
};

export interface Private {
  offers: Use[][];
  /** In the order of `actions`. */
  outlook: (WarEvent | null)[];
  blocked: { type: string; reason: string; castle?: Suit; victim?: CardId; pile?: number }[];
}

interface Played {
  seat: number;
  card: CardId;
  castle: Suit;
}

export interface Rescue {
  rescued?: CardId;
  homeless?: boolean;
}

export type WarEvent =
  | { kind: "flop"; round: number; cards: CardId[]; leader: number }
  | { kind: "joker"; age: Age }
  | { kind: "reshuffle" }
  | { kind: "drew"; seat: number; card: CardId; pile: number | null }
  | { kind: "field"; seat: number; card: CardId; pile: number; covered: CardId | null }
  | ({ kind: "persuade" | "threaten"; support: number; outcome: "added" | "squared" | "wiped" | "joined" } & Played)
  | ({ kind: "fortify" | "upgrade" | "repair" | "enthrone" } & Played)
  | ({ kind: "battle"; wall_left: number } & Played)
  | ({ kind: "raid"; damage: number; total: number; fell: boolean } & Played & Rescue)
  | { kind: "assassinate" | "kill"; seat: number; victim: CardId }
  | { kind: "sacrifice"; seat: number; victim: CardId | null }
  | { kind: "kidnap"; seat: number; victim: CardId; castle: Suit; released: CardId | null; pile: number | null }
  | ({ kind: "rescue"; seat: number } & Rescue)
  | { kind: "resigned"; seat: number };

export type Props = BoardProps<Public, Private, Move, WarEvent>;
