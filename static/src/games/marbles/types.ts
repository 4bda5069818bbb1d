/** The view, actions and events of Marbles, as docs/games/marbles.md describes them. */

export type Hole = string;

export interface DrawnCard {
  rank: string;
  suit: "spades" | "hearts" | "diamonds" | "clubs" | null;
}

export interface Player {
  side: number;
  partner: number | null;
  in_lane: number;
  card: DrawnCard | null;
  resigned: boolean;
}

export interface Marble {
  seat: number;
  hole: Hole;
  ready: boolean;
}

export interface Part {
  marble: number;
  steps: number;
  to: Hole;
}

export interface Route extends Part {
  path: Hole[];
}

export type StuckReason =
  "needs_start_card" | "start_taken" | "needs_face_card" | "blocked" | "overshoots" | "forward_only" | "arrived";

export interface Turn {
  seat: number;
  plays_for: number;
  draw: number;
  card: DrawnCard;
  again: boolean;
  play: "choice" | "forced" | "no_move";
  routes: Route[];
  stuck: { marble: number; reason: StuckReason }[];
}

export interface MarblesView {
  teams: boolean;
  goal: number;
  players: Player[];
  marbles: Marble[];
  turn: Turn | null;
}

export type Action =
  { type: "move"; draw: number; parts: Part[] } | { type: "swap"; draw: number; marble: number; other: number };

interface Played {
  seat: number;
  card: DrawnCard;
}

export type MarblesEvent =
  | { kind: "cut"; cards: Played[]; highest: number[] }
  | ({ kind: "move"; marble: number; steps: number; from: Hole; path: Hole[]; split: boolean } & Played)
  | ({ kind: "swap"; marbles: [number, number]; from: [Hole, Hole] } & Played)
  | ({ kind: "no_move" } & Played)
  | { kind: "kill"; seat: number; marble: number; from: Hole }
  | { kind: "shuffle" | "finished" | "withdrawn"; seat: number };

export const MARBLES_EACH = 4;
export const ownerOf = (marble: number): number => Math.floor(marble / MARBLES_EACH);
