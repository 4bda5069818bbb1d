import type { BoardProps } from "../contract";

export type Side = "emperor" | "slave";
export type Figure = Side | "citizen";

export interface Reveal {
  round: number;
  play: number;
  cards: Figure[];
  winner: number | null;
  points: number;
}

export interface Public {
  phase: "choosing" | "turning" | "last_cards" | "over";
  round: number;
  play: number;
  decider: boolean;
  emperor: number;
  ready: boolean[];
  hand_sizes: number[];
  scores: number[];
  rounds: { emperor: number; winner: number | null; points: number }[];
  last_reveal: Reveal | null;
}

export interface Private {
  side: Side;
  hand: Figure[];
  placed: Figure | null;
  why_wait: string | null;
}

export type Place = { type: "place"; card: Figure; round: number; play: number };

export type MatchEvent =
  | { kind: "sides"; round: number; emperor: number }
  | { kind: "decider"; emperor: number }
  | ({ kind: "revealed" } & Reveal)
  | { kind: "resigned"; seat: number };

export type Props = BoardProps<Public, Private, Place, MatchEvent>;
