import type { Live } from "../../shared/live";
import type { Clock, View } from "../../shared/types";

export type Role = "assassin" | "magistrate" | "black_noble" | "red_noble";
export type Standing = "masked" | "guard" | "out";
export type Team = "red" | "black";
export type Phase = "dealt" | "opening" | "window" | "ball" | "grace" | "decided" | "unmasked" | "abandoned";

export interface Player {
  id: string;
  standing: Standing;
  card: Role | null;
}

interface Outcome {
  was: Standing;
  now: Standing;
  /** Set when the entry put an ace or a jack on the board. */
  card: Role | null;
}

export type Entry = { id: string; at_ms?: number } & (
  | ({ kind: "kill"; victim: string } & Outcome)
  | ({
      kind: "arrest";
      target: string;
      by: string;
      by_was: Standing;
      by_now: Standing;
      on_trust: boolean;
      no_right?: boolean;
    } & Outcome)
  | ({ kind: "leave" | "admit" | "show_card"; player: string } & Outcome)
  | { kind: "void"; voided: { id: string; kind: string; players: string[] }[]; seen: string[] }
);

export interface Result {
  winner: Team;
  reason: "magistrates_dead" | "assassins_gone" | "midnight" | "forfeit";
}

export interface Award {
  kind: "sharpest_eye" | "own_goal" | "never_caught" | "plain_sight" | "first_to_fall" | "twice_killed" | "wrong_wrist";
  players: string[];
  count: number;
}

export interface RoundOptions {
  assassins: number;
  magistrates: number;
  game_seconds: number;
  opening: boolean;
  opening_seconds: number;
  window_seconds: number;
  grace_seconds: number;
  arrest_check: "confirm" | "trust";
  remember_cards: boolean;
}

export interface Ball {
  number: number;
  phase: Phase;
  grace: "window" | "midnight" | "last_breath" | null;
  paused: boolean;
  /** Paused by a restart or a sleeping laptop. */
  interrupted: boolean;
  clock: Clock;
  options: RoundOptions;
  dealt: Record<Role, number>;
  tally: Record<"assassin" | "magistrate", { dealt: number; out: number }>;
  players: Player[];
  looked: string[];
  /** Arrested in the last ten seconds. */
  on_show: string[];
  /** Out for less than a minute, and how they stood before. */
  just_out: { id: string; standing: Standing }[];
  log: Entry[];
  result: Result | null;
  /** An index into REVEALS, once unmasked. */
  reveal: number | null;
  awards: Award[];
}

export interface Claim {
  by: string;
  status: "pending" | "denied" | "lapsed";
}

export interface Secret {
  /** Null at the desk. */
  card: Role | null;
  claim: Claim | null;
  notice: string | null;
}

export interface BallAction {
  type: string;
  standing?: Standing;
  target?: string;
}

/** `claims` is there for the host, and holds those that the host reported. */
export type Round = View<Ball, Secret, BallAction> & { claims?: (Claim & { target: string })[] };

export const REVEALS = ["nobles", "magistrates", "assassins", "everyone", "timeline", "awards", "score"] as const;

export function roundOf(live: Live<unknown>): Round | null {
  return (live.tables[live.party?.round ?? ""] as Round | undefined) ?? null;
}

/** From the deal to the unmasking. */
export function isUnderWay(round: Round | null): boolean {
  return round !== null && round.public.phase !== "unmasked" && round.public.phase !== "abandoned";
}

export function may(round: Round, type: string): boolean {
  return round.actions.some((action) => action.type === type);
}
