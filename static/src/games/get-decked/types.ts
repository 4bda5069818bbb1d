// The views and actions of docs/games/get-decked.md.
import type { BoardProps } from "../contract";

export type SpeciesId = "human" | "octopode" | "spider" | "centaur";

export interface Face {
  name: string;
  deck: "equipment" | "combat" | "chaos";
  category: string;
  rarity: string;
  icon: string;
  text: string;
  flavor_text: string;
  element: string;
  damage: number | null;
  traits: string[];
  response: boolean;
  by_agreement: boolean;
}

export interface Card extends Face {
  id: number;
}

export interface Piece extends Card {
  slot: string;
  place: number;
  potency: number;
}

export interface Player {
  species: SpeciesId | null;
  life: number;
  shield: number;
  armour: number;
  element: string;
  resists: string[];
  tangled: boolean;
  stunned: boolean;
  out: boolean;
  resigned: boolean;
  hand: number;
  hand_limit: number;
  decks: Record<string, number>;
  discard: number;
  top_discard: Card | null;
  worn: Piece[];
  natural: Card[];
  required: number;
  missing: string[];
}

export interface Play {
  seat: number;
  how: "play" | "equip" | "strike" | "respond";
  card: Card;
  target: number | null;
  piece: string | null;
}

export interface Proposal {
  id: number;
  by: number;
  change: "life" | "move" | "deal" | "draw";
  seat: number;
  amount: number;
  card: string | null;
  to: string | null;
  waiting: number[];
}

export interface Menu {
  species: { id: SpeciesId; name: string; quirk: string; element: string }[];
  themes: { id: string; name: string; about: string }[];
}

export interface Public {
  phase: "choosing" | "playing" | "over";
  menu: (Menu & { home_made: number }) | null;
  round: number;
  players: Player[];
  turn: {
    seat: number;
    stage: "draw" | "act" | "discard" | "search";
    to_draw: number;
    equips: number;
    big_move: boolean;
  } | null;
  ground: Card[];
  stack: Play[];
  window: { waiting: number[]; held: number[] } | null;
  last_played: Card | null;
  proposal: Proposal | null;
  chaos: { left: number; last: Face | null } | null;
}

export interface Fit {
  slot: string;
  place: number;
  share: boolean;
  replaces: number[];
  fills: number;
  shuts: number;
}

export interface Hint {
  why_not: string | null;
  fits: Fit[];
  needed: string[];
}

export interface Private {
  hand: Card[];
  search: Card[];
  hints: Record<number, Hint | undefined>;
}

export interface Action {
  type: string;
  card?: number;
  slot?: string;
  place?: number;
  share?: boolean;
  target?: number | null;
  piece?: number | null;
  [field: string]: unknown;
}

export interface Decks {
  name: string;
  species: SpeciesId;
  equipment: string[];
  combat: string[];
}

export interface Listed extends Face {
  copy_limit: number;
  home_made: boolean;
  usable_by: SpeciesId[];
}

export interface Catalogue extends Menu {
  cards: Listed[];
  ready: Record<SpeciesId, Record<string, { equipment: string[]; combat: string[] }>>;
}

/** A log entry. Which fields it has depends on its kind. */
export interface Event {
  kind: string;
  seat: number;
  by: number;
  target: number | null;
  card: string;
  cards: string[];
  replaced: string[];
  species: string;
  how: Play["how"];
  slot: string;
  to: string;
  pile: string;
  cause: string;
  element: string;
  amount: number;
  change: number;
  count: number;
  life: number;
  blocked: number;
  matchup: number;
  missing: number;
  resisted: boolean;
  resigned: boolean;
  scanned: boolean;
}

export type Table = BoardProps<Public, Private, Action, Event>;
