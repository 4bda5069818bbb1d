// Generated from the Python wire types by `python run.py wire`. Do not edit.

export type Role = "assassin" | "magistrate" | "black_noble" | "red_noble";
export type Standing = "masked" | "guard" | "out";
export type Team = "red" | "black";

export interface RoundsWon {
  red: number;
  black: number;
}
export interface NightTotals {
  rounds: number;
  deaths: number;
  arrests: number;
  games: number;
}
/** `title` and `why` are in the request's language. `names` has the first few of the `shared_by`. */
export interface Honour {
  round: number;
  title: string;
  why: string;
  names: string[];
  shared_by: number;
}
/** `names` has the first few of the `shared_by`. */
export interface PodiumPlace {
  place: number;
  wins: number;
  names: string[];
  shared_by: number;
}
export interface Epitaph {
  name: string;
  text: string;
}
/** `standing` is null with real cards. `killers` have owned up to this guest's deaths. */
export interface OwnRound {
  number: number;
  card: "assassin" | "magistrate" | "black_noble" | "red_noble";
  winner: "red" | "black";
  won: boolean;
  standing: ("masked" | "guard" | "out") | null;
  deaths: number;
  killers: string[];
  arrested: boolean;
  left: boolean;
  kills: number;
  catches: number;
}
/** `place` is null for a guest with no win. */
export interface OwnNight {
  name: string;
  title: string | null;
  character: string | null;
  rounds: OwnRound[];
  honours: Honour[];
  last_words: string[];
  wins: number;
  games: number;
  games_won: number;
  place: number | null;
  place_is_shared: boolean;
}
/** `unfinished` means that the TV has honours yet to show. Only a guest gets `own`. */
export interface Keepsake {
  name: string;
  when: string;
  unfinished: boolean;
  headline: string;
  sides: RoundsWon;
  totals: NightTotals;
  podium: PodiumPlace[];
  honours: Honour[];
  epitaph: Epitaph | null;
  own: OwnNight | null;
}
