// Generated from the Python wire types by `python run.py wire`. Do not edit.

export type Card = "emperor" | "citizen" | "slave";
export type Reason = "points" | "decider" | "resigned";
export type Side = "emperor" | "slave";
export type Phase = "choosing" | "turning" | "last_cards" | "over";
export type GameEvent = SidesTaken | DeciderBegun | Revealed | Resigned;

/** A parameter is text, a number, another of these, or `{"list": [...], "style": ...}`. */
export interface Coded {
  reason: string;
  params: {
    [k: string]: unknown;
  };
}
export interface RevealView {
  round: number;
  play: number;
  cards: ("emperor" | "citizen" | "slave")[];
  winner: number | null;
  points: number;
}
export interface RoundScore {
  emperor: number;
  winner: number | null;
  points: number;
}
export interface Public {
  phase: "choosing" | "turning" | "last_cards" | "over";
  round: number;
  play: number;
  decider: boolean;
  emperor: number;
  leader: number | null;
  ready: boolean[];
  hand_sizes: number[];
  scores: number[];
  rounds: RoundScore[];
  last_reveal: RevealView | null;
}
export interface Private {
  side: "emperor" | "slave";
  hand: ("emperor" | "citizen" | "slave")[];
  placed: ("emperor" | "citizen" | "slave") | null;
  why_wait: string | null;
  why_wait_coded: Coded | null;
}
export interface Offer {
  type: "place";
  card: "emperor" | "citizen" | "slave";
  round: number;
  play: number;
}
export interface SidesTaken {
  kind: "sides";
  round: number;
  emperor: number;
}
export interface DeciderBegun {
  kind: "decider";
  emperor: number;
}
export interface Revealed {
  round: number;
  play: number;
  cards: ("emperor" | "citizen" | "slave")[];
  winner: number | null;
  points: number;
  kind: "revealed";
}
export interface Resigned {
  kind: "resigned";
  seat: number;
}
export interface Result {
  winners: number[];
  reason: "points" | "decider" | "resigned";
  scores: number[];
}
export interface Place {
  type: "place";
  card: "emperor" | "citizen" | "slave";
  round: number;
  play: number;
}
export interface Wire {
  options: Options;
  action: Place;
  offer: Offer;
  public: Public;
  private: Private;
  event: SidesTaken | DeciderBegun | Revealed | Resigned;
  result: Result;
}
export interface Options {
  pace?: number;
  ordered?: boolean;
}
