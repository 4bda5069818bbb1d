// Generated from the Python wire types by `python run.py wire`. Do not edit.

export type Hole = string;
export type Suit = "spades" | "hearts" | "diamonds" | "clubs";
export type StuckReason =
  "needs_start_card" | "start_taken" | "needs_face_card" | "blocked" | "overshoots" | "forward_only" | "arrived";
export type Offer = MoveOffer | SwapOffer;
export type GameEvent = Cut | Moved | Swapped | NoMove | Killed | SeatEvent;
export type Action = MoveAction | SwapAction;

/** A joker has no suit. */
export interface CardView {
  rank: string;
  suit: ("spades" | "clubs" | "hearts" | "diamonds") | null;
}
export interface PlayerView {
  side: number;
  partner: number | null;
  in_lane: number;
  card: CardView | null;
  cards_left: number;
  resigned: boolean;
}
export interface MarbleView {
  seat: number;
  hole: string;
  ready: boolean;
}
export interface PartView {
  marble: number;
  steps: number;
  to: string;
}
export interface Route {
  marble: number;
  steps: number;
  to: string;
  path: string[];
}
export interface StuckMarble {
  marble: number;
  reason:
    "needs_start_card" | "start_taken" | "needs_face_card" | "blocked" | "overshoots" | "forward_only" | "arrived";
}
export interface TurnView {
  seat: number;
  plays_for: number;
  draw: number;
  card: CardView;
  again: boolean;
  play: "choice" | "forced" | "no_move";
  routes: Route[];
  stuck: StuckMarble[];
}
export interface Public {
  teams: boolean;
  start_kills: boolean;
  goal: number;
  players: PlayerView[];
  marbles: MarbleView[];
  turn: TurnView | null;
}
/** No seat knows more than another. */
export interface Private {}
export interface MoveOffer {
  type: "move";
  draw: number;
  parts: PartView[];
}
export interface SwapOffer {
  type: "swap";
  draw: number;
  marble: number;
  other: number;
}
export interface SeatCard {
  seat: number;
  card: CardView;
}
export interface Cut {
  kind: "cut";
  cards: SeatCard[];
  highest: number[];
}
export interface NoMove {
  seat: number;
  card: CardView;
  kind: "no_move";
}
export interface SeatEvent {
  kind: "shuffle" | "finished" | "withdrawn";
  seat: number;
}
export interface Moved {
  kind: "move";
  seat: number;
  card: CardView;
  marble: number;
  steps: number;
  from: string;
  path: string[];
  split: boolean;
}
export interface Swapped {
  kind: "swap";
  seat: number;
  card: CardView;
  marbles: number[];
  from: string[];
}
export interface Killed {
  kind: "kill";
  seat: number;
  marble: number;
  from: string;
}
export interface Result {
  winners: number[];
  reason: "finished" | "resigned";
}
/** The server waits these times for a move to be shown, before it plays the next card. */
export interface Constants {
  marbles_each: number;
  step_ms: number;
  kill_ms: number;
  swap_ms: number;
}
export interface MoveAction {
  type: "move";
  draw: number;
  /**
   * @minItems 1
   * @maxItems 2
   */
  parts: PostedPart[];
}
export interface PostedPart {
  marble: number;
  steps: number;
  to: string;
}
export interface SwapAction {
  type: "swap";
  draw: number;
  marble: number;
  other: number;
}
export interface Wire {
  options: Options;
  action: MoveAction | SwapAction;
  offer: MoveOffer | SwapOffer;
  public: Public;
  private: Private;
  event: Cut | Moved | Swapped | NoMove | Killed | SeatEvent;
  result: Result;
}
export interface Options {
  pace?: number;
  teams?: boolean;
  quick?: boolean;
  start_kills?: boolean;
}
