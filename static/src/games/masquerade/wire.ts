// Generated from the Python wire types by `python run.py wire`. Do not edit.

export type Role = "assassin" | "magistrate" | "black_noble" | "red_noble";
export type Standing = "masked" | "guard" | "out";
export type Team = "red" | "black";
export type Phase = "dealt" | "opening" | "window" | "ball" | "grace" | "decided" | "unmasked" | "abandoned";
export type Grace = "window" | "midnight" | "last_breath";
export type ArrestCheck = "confirm" | "trust" | "card_first";
export type Cards = "phones" | "paper";
export type BoardRole = "assassin" | "magistrate";
export type How = "killed" | "arrested";
export type ClaimStatus = "pending" | "denied" | "lapsed";
export type Reason = "magistrates_dead" | "assassins_gone" | "midnight" | "forfeit";
export type EntryKind = "kill" | "arrest" | "leave" | "admit" | "show_card" | "void" | "first_kill" | "board";
export type AwardKind =
  | "sharpest_eye"
  | "own_goal"
  | "never_caught"
  | "plain_sight"
  | "first_to_fall"
  | "twice_killed"
  | "wrong_wrist"
  | "deadliest_blade"
  | "friendly_fire"
  | "best_death"
  | "sharpest_ghost";
export type RevealStep = "nobles" | "magistrates" | "assassins" | "everyone" | "timeline" | "awards" | "score";
export type Aside = "kills" | "ghosts";
export type StoryVerb = "guess" | "last_words" | "vote_death" | "confess";
export type HostVerb =
  | "start"
  | "pause"
  | "resume"
  | "add_time"
  | "end_grace"
  | "record_kill"
  | "record_arrest"
  | "void"
  | "remove"
  | "admit"
  | "unmask"
  | "abandon"
  | "reveal"
  | "first_kill"
  | "board";
export type EntryView = KillEntry | ArrestEntry | PlayerEntry | VoidEntry | FirstKillEntry | BoardEntry;
export type Offer = ReportOffer | AnswerOffer | ArresterOffer | PlainOffer;
export type GameEvent = KillEntry | ArrestEntry | PlayerEntry | VoidEntry | FirstKillEntry | BoardEntry | PhaseChanged;
export type Action =
  | Killed
  | Arrested
  | Answer
  | NameArrester
  | OwnArrest
  | Look
  | ShowCard
  | Guess
  | LastWords
  | VoteDeath
  | Confess
  | Strike
  | Control
  | AddTime
  | RecordKill
  | RecordArrest
  | Void
  | Remove
  | Admit
  | FirstKill
  | Board
  | Held
  | Unmask
  | Reveal;

export interface RoundOptions {
  assassins: number;
  magistrates: number;
  game_seconds: number;
  opening: boolean;
  opening_seconds: number;
  window_seconds: number;
  grace_seconds: number;
  arrest_check: "confirm" | "trust" | "card_first";
  remember_cards: boolean;
  fair_turns: boolean;
  midnight_at: string | null;
  cards: "phones" | "paper";
  players: number | null;
}
export interface RoleCounts {
  assassin: number;
  magistrate: number;
  black_noble: number;
  red_noble: number;
}
export interface RoleTally {
  dealt: number;
  out: number;
}
export interface Tally {
  assassin: RoleTally;
  magistrate: RoleTally;
}
export interface PlayerView {
  id: string;
  standing: "masked" | "guard" | "out";
  card: ("assassin" | "magistrate" | "black_noble" | "red_noble") | null;
}
/** A player who has been out for less than a minute, and how they stood before. */
export interface JustOut {
  id: string;
  standing: "masked" | "guard" | "out";
}
/** `at_ms` is added at the unmasking. */
export interface EntryBase {
  id: string;
  at_ms?: number;
}
/** `card` is set when the entry put an ace or a jack on the board. */
export interface Outcome {
  was: "masked" | "guard" | "out";
  now: "masked" | "guard" | "out";
  card: ("assassin" | "magistrate" | "black_noble" | "red_noble") | null;
}
/** `by` comes when an assassin owns up, and `votes` for the best death come with the awards. */
export interface KillEntry {
  id: string;
  at_ms?: number;
  was: "masked" | "guard" | "out";
  now: "masked" | "guard" | "out";
  card: ("assassin" | "magistrate" | "black_noble" | "red_noble") | null;
  kind: "kill";
  victim: string;
  by?: string[];
  votes?: number;
}
/**
 * `by` is null until the arrest is settled, and stays so if the arrester had no feather.
 * `no_right` is added at the unmasking, with its timeline.
 */
export interface ArrestEntry {
  id: string;
  at_ms?: number;
  was: "masked" | "guard" | "out";
  now: "masked" | "guard" | "out";
  card: ("assassin" | "magistrate" | "black_noble" | "red_noble") | null;
  kind: "arrest";
  target: string;
  by: string | null;
  by_was: ("masked" | "guard" | "out") | null;
  by_now: ("masked" | "guard" | "out") | null;
  settled: boolean;
  on_trust: boolean;
  no_right?: boolean;
}
export interface PlayerEntry {
  id: string;
  at_ms?: number;
  was: "masked" | "guard" | "out";
  now: "masked" | "guard" | "out";
  card: ("assassin" | "magistrate" | "black_noble" | "red_noble") | null;
  kind: "leave" | "admit" | "show_card";
  player: string;
}
export interface FirstKillEntry {
  id: string;
  at_ms?: number;
  kind: "first_kill";
}
/** With real cards, an ace or a jack that has gone to the board. */
export interface BoardEntry {
  id: string;
  at_ms?: number;
  kind: "board";
  card: "assassin" | "magistrate";
  how: "killed" | "arrested";
}
export interface VoidedEntry {
  id: string;
  kind: "kill" | "arrest" | "leave" | "admit" | "show_card" | "void" | "first_kill" | "board";
  players: string[];
}
/** `back` is who was out, and is in again. */
export interface VoidEntry {
  id: string;
  at_ms?: number;
  kind: "void";
  voided: VoidedEntry[];
  seen: string[];
  back: string[];
}
export interface Award {
  kind:
    | "sharpest_eye"
    | "own_goal"
    | "never_caught"
    | "plain_sight"
    | "first_to_fall"
    | "twice_killed"
    | "wrong_wrist"
    | "deadliest_blade"
    | "friendly_fire"
    | "best_death"
    | "sharpest_ghost";
  players: string[];
  count: number;
}
/** What a player left behind when they were out. `right` counts the assassins in their `guess`. */
export interface Ghost {
  id: string;
  guess: string[];
  right: number;
  last_words: string;
}
/** What a player `may` add to the round's story now, and what they have added. */
export interface OwnStory {
  may: ("guess" | "last_words" | "vote_death" | "confess")[];
  guess: string[];
  last_words: string;
  vote: string | null;
}
/** `on_show` is who was arrested in the last ten seconds. `reveal` counts the steps of the unmasking. */
export interface Public {
  phase: "dealt" | "opening" | "window" | "ball" | "grace" | "decided" | "unmasked" | "abandoned";
  grace: ("window" | "midnight" | "last_breath") | null;
  paused: boolean;
  options: RoundOptions;
  dealt: RoleCounts;
  tally: Tally;
  players: PlayerView[];
  looked: string[];
  on_show: string[];
  just_out: JustOut[];
  log: (KillEntry | ArrestEntry | PlayerEntry | VoidEntry | FirstKillEntry | BoardEntry)[];
  reveal: number | null;
  aside: ("kills" | "ghosts") | null;
  awards: Award[];
  ghosts: Ghost[];
}
export interface ClaimView {
  by: string;
  status: "pending" | "denied" | "lapsed";
}
export interface HostClaim {
  by: string;
  status: "pending" | "denied" | "lapsed";
  target: string;
}
/** An arrest whose arrester is not known yet, and the guards who can be named for it. */
export interface Unsettled {
  entry: string;
  guards: string[];
}
/** `card` and `notice` are null at the desk. `notice` is English, and comes with a `notice_code`. */
export interface Private {
  card: ("assassin" | "magistrate" | "black_noble" | "red_noble") | null;
  claim: ClaimView | null;
  notice: string | null;
  notice_code?: "no_right_to_arrest";
}
export interface ReportOffer {
  type: "killed" | "arrested";
  standing: "masked" | "guard" | "out";
}
export interface AnswerOffer {
  type: "confirm_arrest" | "deny_arrest";
  target: string;
}
export interface ArresterOffer {
  type: "name_arrester" | "own_arrest" | "disown_arrest";
  entry: string;
}
export interface PlainOffer {
  type:
    | "look"
    | "show_card"
    | "keep_card"
    | "held"
    | "start"
    | "pause"
    | "resume"
    | "add_time"
    | "end_grace"
    | "record_kill"
    | "record_arrest"
    | "void"
    | "remove"
    | "admit"
    | "unmask"
    | "abandon"
    | "reveal"
    | "first_kill"
    | "board";
}
export interface PhaseChanged {
  kind: "phase";
  phase: "dealt" | "opening" | "window" | "ball" | "grace" | "decided" | "unmasked" | "abandoned";
}
export interface Result {
  winner: "red" | "black";
  reason: "magistrates_dead" | "assassins_gone" | "midnight" | "forfeit";
}
export interface AnyPublic {
  clock: ClockView | null;
}
export interface ClockView {
  remaining_ms: number;
  running: boolean;
}
export interface Streak {
  side: "red" | "black";
  rounds: number;
}
/** `interrupted` means paused by a restart or a sleeping laptop. */
export interface RoundAdditions {
  clock: ClockView | null;
  result: Result | null;
  number: number;
  interrupted: boolean;
}
/** A round's public view. */
export interface Ball {
  phase: "dealt" | "opening" | "window" | "ball" | "grace" | "decided" | "unmasked" | "abandoned";
  grace: ("window" | "midnight" | "last_breath") | null;
  paused: boolean;
  options: RoundOptions;
  dealt: RoleCounts;
  tally: Tally;
  players: PlayerView[];
  looked: string[];
  on_show: string[];
  just_out: JustOut[];
  log: (KillEntry | ArrestEntry | PlayerEntry | VoidEntry | FirstKillEntry | BoardEntry)[];
  reveal: number | null;
  aside: ("kills" | "ghosts") | null;
  awards: Award[];
  ghosts: Ghost[];
  clock: ClockView | null;
  result: Result | null;
  number: number;
  interrupted: boolean;
}
/**
 * The viewer's own part of a round. The host and referees get the `claims` that any of them reported.
 * They get every `unsettled` arrest too, and a player gets their own. From the unmasking they get the
 * ghosts' `last_words`, by player, so that they can strike any before the TV shows them.
 */
export interface RoundPersonal {
  private: Private | null;
  actions: (ReportOffer | AnswerOffer | ArresterOffer | PlainOffer)[];
  claims?: HostClaim[];
  unsettled?: Unsettled[];
  story?: OwnStory;
  last_words?: {
    [k: string]: string;
  };
}
export interface Counts {
  assassins: number;
  magistrates: number;
}
export interface Balance {
  side: "red" | "black";
  rounds: number;
  assassins: number;
  magistrates: number;
}
export interface UsualRound {
  assassins: number;
  magistrates: number;
  game_seconds: number;
}
export interface Advice {
  assassins: number;
  magistrates: number;
  game_seconds: number;
  opening: boolean;
  one_kill_can_end_it: boolean;
  balance: Balance | null;
  seconds_to_midnight?: number;
}
/** The options whose defaults do not depend on the head count or the round. */
export interface HouseRules {
  opening_seconds: number;
  window_seconds: number;
  grace_seconds: number;
  arrest_check: "confirm" | "trust" | "card_first";
  remember_cards: boolean;
  fair_turns: boolean;
}
export interface RoundConstants {
  min_players: number;
  max_players: number;
  defaults: HouseRules;
  reveal_steps: ("nobles" | "magistrates" | "assassins" | "everyone" | "timeline" | "awards" | "score")[];
  max_last_words: number;
  prologue_seconds: number;
}
export interface VoidPreview {
  entries: string[];
}
export interface DeskLook {
  card: "assassin" | "magistrate" | "black_noble" | "red_noble";
}
export interface Killed {
  type: "killed";
  standing: "masked" | "guard" | "out";
}
export interface Arrested {
  type: "arrested";
  by?: string | null;
  standing: "masked" | "guard" | "out";
  by_standing?: ("masked" | "guard" | "out") | null;
}
export interface Answer {
  type: "confirm_arrest" | "deny_arrest";
  target: string;
}
/** From the target or the host. A null `by` is someone with no feather. */
export interface NameArrester {
  type: "name_arrester";
  entry: string;
  by: string | null;
}
export interface OwnArrest {
  type: "own_arrest" | "disown_arrest";
  entry: string;
}
export interface Look {
  type: "look";
}
export interface ShowCard {
  type: "show_card" | "keep_card";
}
export interface Guess {
  type: "guess";
  /** @maxItems 200 */
  assassins: string[];
}
export interface LastWords {
  type: "last_words";
  text: string;
}
export interface VoteDeath {
  type: "vote_death";
  entry: string;
}
export interface Confess {
  type: "confess";
  /** @maxItems 2000 */
  entries: string[];
}
export interface Strike {
  type: "strike";
  player: string;
}
export interface Control {
  type: "start" | "pause" | "resume" | "end_grace" | "abandon";
}
export interface AddTime {
  type: "add_time";
  seconds: number;
}
export interface RecordKill {
  type: "record_kill";
  victim: string;
  standing: "masked" | "guard" | "out";
}
export interface RecordArrest {
  type: "record_arrest";
  by?: string | null;
  target: string;
  standing: "masked" | "guard" | "out";
  by_standing?: ("masked" | "guard" | "out") | null;
  on_trust?: boolean;
}
export interface Void {
  type: "void";
  entry: string;
  entries?: string[] | null;
}
export interface Remove {
  type: "remove";
  player: string;
}
export interface Admit {
  type: "admit";
  player: string;
}
export interface FirstKill {
  type: "first_kill";
}
export interface Board {
  type: "board";
  card: "assassin" | "magistrate";
  how: "killed" | "arrested";
  out?: number | null;
}
/** The table passes on a guest's own word as the host's, since the guest has no seat before it. */
export interface Held {
  type: "held";
  card: ("assassin" | "magistrate" | "black_noble" | "red_noble") | null;
  player?: string | null;
}
export interface Unmask {
  type: "unmask";
  staged?: boolean;
}
export interface Reveal {
  type: "reveal";
  step: number;
  aside?: ("kills" | "ghosts") | null;
}
export interface Wire {
  options: Options;
  action:
    | Killed
    | Arrested
    | Answer
    | NameArrester
    | OwnArrest
    | Look
    | ShowCard
    | Guess
    | LastWords
    | VoteDeath
    | Confess
    | Strike
    | Control
    | AddTime
    | RecordKill
    | RecordArrest
    | Void
    | Remove
    | Admit
    | FirstKill
    | Board
    | Held
    | Unmask
    | Reveal;
  offer: ReportOffer | AnswerOffer | ArresterOffer | PlainOffer;
  public: Public;
  private: Private;
  event: KillEntry | ArrestEntry | PlayerEntry | VoidEntry | FirstKillEntry | BoardEntry | PhaseChanged;
  result: Result;
}
export interface Options {
  assassins?: number | null;
  magistrates?: number | null;
  game_seconds?: number | null;
  opening?: boolean;
  opening_seconds?: number;
  window_seconds?: number;
  grace_seconds?: number;
  arrest_check?: "confirm" | "trust" | "card_first";
  remember_cards?: boolean;
  fair_turns?: boolean;
  midnight_at?: string | null;
  cards?: "phones" | "paper";
  players?: number | null;
}
