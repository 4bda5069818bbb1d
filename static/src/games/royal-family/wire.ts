// Generated from the Python wire types by `python run.py wire`. Do not edit.

export type Card = string;
export type Suit = "spades" | "clubs" | "hearts" | "diamonds";
export type Age = "uprising" | "oppression";
export type Phase = "draw" | "act" | "sacrifice" | "raid" | "over";
export type CastleStatus = "undeveloped" | "active" | "fallen";
export type Reason = "conquest" | "first_castle" | "round_limit" | "resigned";
export type SwayOutcome = "added" | "squared" | "wiped" | "joined";
export type WallMove = "fortify" | "upgrade" | "repair";
export type Use =
  "persuade" | "threaten" | "fortify" | "upgrade" | "repair" | "battle" | "raid" | "enthrone" | "assassinate";
export type MoveType =
  | "persuade"
  | "threaten"
  | "fortify"
  | "upgrade"
  | "repair"
  | "battle"
  | "raid"
  | "enthrone"
  | "assassinate"
  | "draw"
  | "take"
  | "field"
  | "sacrifice"
  | "kill"
  | "kidnap"
  | "rescue"
  | "withdraw";
export type GameEvent =
  | Flopped
  | AgeTurned
  | Reshuffled
  | Drew
  | Fielded
  | Assassinated
  | Sacrificed
  | Placed
  | Swayed
  | Battled
  | Raided
  | Rescued
  | Killed
  | Kidnapped
  | Resigned;
export type Action = Plain | AtPile | AtCastle | AtRoyal | Kidnap;

/** A parameter is text, a number, another of these, or `{"list": [...], "style": ...}`. */
export interface Coded {
  reason: string;
  params: {
    [k: string]: unknown;
  };
}
export interface CastleView {
  suit: "spades" | "clubs" | "hearts" | "diamonds";
  seat: number;
  status: "undeveloped" | "active" | "fallen";
  wall: string | null;
  siege: string[];
  wall_left: number;
  royals: string[];
  damage: string[];
  damage_total: number;
  prisoner: string | null;
  persuasion: string[];
  threats: string[];
  support: number;
}
/** `pile` is null for the deck. */
export interface HeldView {
  card: string;
  pile: number | null;
}
export interface RaidView {
  card: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
}
export interface Public {
  phase: "draw" | "act" | "sacrifice" | "raid" | "over";
  quick: boolean;
  round: number;
  last_round: number;
  age: "uprising" | "oppression";
  order: number[];
  turn: number;
  deck_size: number;
  piles: string[][];
  discard: string[];
  removed: string[];
  castles: CastleView[];
  damage_dealt: number[];
  held: HeldView | null;
  raid: RaidView | null;
}
export interface Flopped {
  kind: "flop";
  round: number;
  cards: string[];
  leader: number;
}
export interface AgeTurned {
  kind: "joker";
  age: "uprising" | "oppression";
}
export interface Reshuffled {
  kind: "reshuffle";
}
export interface Played {
  seat: number;
  card: string;
}
export interface Drew {
  seat: number;
  card: string;
  kind: "drew";
  pile: number | null;
}
export interface Fielded {
  seat: number;
  card: string;
  kind: "field";
  pile: number;
  covered: string | null;
}
export interface Assassinated {
  seat: number;
  card: string;
  kind: "assassinate";
  victim: string;
}
/** An assassin from the deck has no victim if its drawer has no royal. */
export interface Sacrificed {
  seat: number;
  card: string;
  kind: "sacrifice";
  victim: string | null;
}
export interface PlayedAtCastle {
  seat: number;
  card: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
}
export interface Placed {
  seat: number;
  card: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
  kind: "fortify" | "upgrade" | "repair" | "enthrone";
}
export interface Swayed {
  seat: number;
  card: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
  kind: "persuade" | "threaten";
  outcome: "added" | "squared" | "wiped" | "joined";
  support: number;
  discarded: string[];
}
export interface Battled {
  seat: number;
  card: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
  kind: "battle";
  wall_left: number;
}
/** Both are left out if the dungeon was empty. A homeless royal's castle has fallen. */
export interface Rescue {
  rescued?: string;
  homeless?: boolean;
}
export interface Raided {
  seat: number;
  card: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
  rescued?: string;
  homeless?: boolean;
  kind: "raid";
  damage: number;
  total: number;
  fell: boolean;
}
export interface Rescued {
  rescued?: string;
  homeless?: boolean;
  kind: "rescue";
  seat: number;
}
export interface Killed {
  kind: "kill";
  seat: number;
  victim: string;
}
export interface Kidnapped {
  kind: "kidnap";
  seat: number;
  victim: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
  released: string | null;
  pile: number | null;
}
export interface Resigned {
  kind: "resigned";
  seat: number;
}
export interface MoveTarget {
  castle?: "spades" | "clubs" | "hearts" | "diamonds";
  victim?: string;
  pile?: number;
}
export interface Offer {
  castle?: "spades" | "clubs" | "hearts" | "diamonds";
  victim?: string;
  pile?: number;
  type:
    | "persuade"
    | "threaten"
    | "fortify"
    | "upgrade"
    | "repair"
    | "battle"
    | "raid"
    | "enthrone"
    | "assassinate"
    | "draw"
    | "take"
    | "field"
    | "sacrifice"
    | "kill"
    | "kidnap"
    | "rescue"
    | "withdraw";
  step: number;
}
/** A move that is not allowed. The type "use" stands for every use of the card. */
export interface Blocked {
  castle?: "spades" | "clubs" | "hearts" | "diamonds";
  victim?: string;
  pile?: number;
  type:
    | "persuade"
    | "threaten"
    | "fortify"
    | "upgrade"
    | "repair"
    | "battle"
    | "raid"
    | "enthrone"
    | "assassinate"
    | "draw"
    | "take"
    | "field"
    | "sacrifice"
    | "kill"
    | "kidnap"
    | "rescue"
    | "withdraw"
    | "use";
  reason: string;
  reason_coded: Coded;
}
/** `offers`: what each pile's top card is good for. `outlook`: the event that each action would cause. */
export interface Private {
  offers: (
    | "persuade"
    | "threaten"
    | "fortify"
    | "upgrade"
    | "repair"
    | "battle"
    | "raid"
    | "enthrone"
    | "assassinate"
    | "draw"
    | "take"
    | "field"
    | "sacrifice"
    | "kill"
    | "kidnap"
    | "rescue"
    | "withdraw"
  )[][];
  outlook: (
    | Flopped
    | AgeTurned
    | Reshuffled
    | Drew
    | Fielded
    | Assassinated
    | Sacrificed
    | Placed
    | Swayed
    | Battled
    | Raided
    | Rescued
    | Killed
    | Kidnapped
    | Resigned
    | null
  )[];
  blocked: Blocked[];
}
export interface Result {
  winners: number[];
  reason: "conquest" | "first_castle" | "round_limit" | "resigned";
}
export interface Constants {
  support_to_join: number;
  damage_to_fall: number;
  can_be_drawn: boolean;
}
export interface Plain {
  type: "draw" | "rescue" | "withdraw";
  step: number;
}
export interface AtPile {
  type: "take" | "field";
  step: number;
  pile: number;
}
export interface AtCastle {
  type: "persuade" | "threaten" | "fortify" | "upgrade" | "repair" | "battle" | "raid" | "enthrone";
  step: number;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
}
export interface AtRoyal {
  type: "assassinate" | "sacrifice" | "kill";
  step: number;
  victim: string;
}
export interface Kidnap {
  type: "kidnap";
  step: number;
  victim: string;
  castle: "spades" | "clubs" | "hearts" | "diamonds";
  pile?: number | null;
}
export interface Wire {
  options: Options;
  action: Plain | AtPile | AtCastle | AtRoyal | Kidnap;
  offer: Offer;
  public: Public;
  private: Private;
  event:
    | Flopped
    | AgeTurned
    | Reshuffled
    | Drew
    | Fielded
    | Assassinated
    | Sacrificed
    | Placed
    | Swayed
    | Battled
    | Raided
    | Rescued
    | Killed
    | Kidnapped
    | Resigned;
  result: Result;
}
export interface Options {
  pace?: number;
  quick?: boolean;
}
