// Generated from the Python wire types by `python run.py wire`. Do not edit.

export type Team = "red" | "black";
export type NoticeKind = "link_shown" | "link_replaced" | "second_device" | "desk_look" | "seal_used" | "desk_answer";
export type Touch = "back" | "shoulder" | "whisper";
export type Scene = "auto" | "door" | "lesson" | "score" | "table" | "prologue" | "interval" | "finale";
export type HostTitle = "host" | "lord" | "lady";
export type Music = "waltz" | "files" | "off";
export type Level = "random" | "easy" | "normal" | "hard";
export type TableStatus = "open" | "playing" | "waiting" | "over" | "closed";
export type TableVerb =
  | "sit"
  | "decline_seat"
  | "stand"
  | "seat_bot"
  | "resign"
  | "hand_to_bot"
  | "take_back"
  | "carry_on"
  | "rematch"
  | "close";
export type WhyClosed = "host" | "left" | "finished";
export type AdapterKind = "hotspot" | "network" | "virtual" | "vpn";
export type System = "windows" | "mac" | "linux";
export type ScreenKind = "tv" | "console";
export type Speakers = "locked" | "on" | "muted" | "missing";
export type Caller = "laptop" | "unknown" | "device" | "phone";
export type Me = GuestMe | HostMe | TokenMe;

/** A parameter is text, a number, another of these, or `{"list": [...], "style": ...}`. */
export interface Coded {
  reason: string;
  params: {
    [k: string]: unknown;
  };
}
export interface Named {
  id: string;
  name: string;
}
export interface GuestScore {
  id: string;
  name: string;
  wins: number;
  rounds: number;
  rounds_won: number;
  games: number;
  games_won: number;
}
export interface Streak {
  side: "red" | "black";
  rounds: number;
}
export interface RoundsWon {
  red: number;
  black: number;
}
export interface RecordedPlayer {
  guest: string | null;
  name: string;
  won: boolean;
}
/**
 * `winner` is null for a table game. Only a result that the host recorded has `players`.
 * If a bot won, `winners_coded` has an entry for each winner: a bot's name, or null for a person.
 */
export interface ResultView {
  table: string;
  game: string;
  winner: ("red" | "black") | null;
  reason: string;
  winners: string[];
  winners_coded?: (Coded | null)[];
  players?: RecordedPlayer[];
}
/** `others` are people in recorded results who are not on the guest list. Their ids are no guest's. */
export interface Score {
  sides: RoundsWon;
  streak: Streak | null;
  guests: GuestScore[];
  others: GuestScore[];
  results: ResultView[];
}
export interface PartySummary {
  id: string;
  name: string;
  started: string;
  guests: number;
  rounds: number;
}
export interface PersonaWords {
  title: string;
  character: string;
  opener: string;
}
export interface InvitationWords {
  title: string | null;
  character: string | null;
  rules: string[];
  at_the_door: string;
}
/** `worded` is in `language`: the guest's own, or else the request's. */
export interface Invitee {
  id: string;
  name: string;
  seal: string;
  title: string | null;
  character: string | null;
  language: string;
  worded: InvitationWords;
}
/** All but each guest's `worded` is in English, which is gentler at a family party. */
export interface Invitations {
  name: string;
  when: string;
  place: string;
  dress: string;
  rules: string[];
  at_the_door: string;
  guests: Invitee[];
}
export interface AnyEvent {
  kind: string;
}
/** An entry of `actions`. */
export interface AnyOffer {
  type: string;
}
export interface AnyTableResult {
  winners: number[];
  reason: string;
}
export interface ClockView {
  remaining_ms: number;
  running: boolean;
}
export interface AnyPublic {
  clock: ClockView | null;
}
export interface TableListing {
  id: string;
  game: string;
}
/** The part of a table's view that is the same for every viewer. */
export interface SharedView {
  id: string;
  game: string;
  public: AnyPublic;
}
/** Whom an open seat is kept for. `guest` is null for someone on a shared device. */
export interface HoldView {
  guest: string | null;
  name: string;
}
/**
 * `name` is null for an open seat. `borrowed` marks a guest who plays on another's device.
 * A bot's own `name` is English, and comes with a `name_coded`.
 */
export interface OccupantView {
  name: string | null;
  name_coded?: Coded;
  guest: string | null;
  bot: ("random" | "easy" | "normal" | "hard") | null;
  shared: boolean;
  borrowed: boolean;
  resigned: boolean;
  at_ball: boolean;
  held_for: HoldView | null;
}
export interface TableSummary {
  status: "open" | "playing" | "waiting" | "over" | "closed";
  seats: OccupantView[];
  options: {
    [k: string]: unknown;
  };
}
export interface LobbyTable {
  id: string;
  game: string;
  status: "open" | "playing" | "waiting" | "over" | "closed";
  seats: OccupantView[];
  options: {
    [k: string]: unknown;
  };
}
/** Ids rise, so a board can animate the events that it has not yet seen. */
export interface LoggedEvent {
  kind: string;
  id: number;
}
/** What the table adds to the game's own public view. `log` has the latest events, oldest first. */
export interface TablePublic {
  status: "open" | "playing" | "waiting" | "over" | "closed";
  seats: OccupantView[];
  options: {
    [k: string]: unknown;
  };
  clock: ClockView | null;
  result: AnyTableResult | null;
  waiting_on: number[];
  log: LoggedEvent[];
  rematch: string | null;
  why_closed: ("host" | "left" | "finished") | null;
}
export interface SharedDeviceOffer {
  type: string;
  as_seat: number;
}
export interface TableOffer {
  type:
    | "sit"
    | "decline_seat"
    | "stand"
    | "seat_bot"
    | "resign"
    | "hand_to_bot"
    | "take_back"
    | "carry_on"
    | "rematch"
    | "close";
  seat?: number;
}
/** What one seat sees and may do. */
export interface Hand {
  seat: number | null;
  private: {
    [k: string]: unknown;
  } | null;
  actions: AnyOffer[];
}
/** A shared device also gets one hand for each of its seats. */
export interface Hands {
  seat: number | null;
  private: {
    [k: string]: unknown;
  } | null;
  actions: AnyOffer[];
  hands?: Hand[];
  has_secrets?: boolean;
}
/** The viewer's own part of a table game's view. */
export interface TablePersonal {
  seat: number | null;
  private: {
    [k: string]: unknown;
  } | null;
  actions: AnyOffer[];
  hands?: Hand[];
  has_secrets?: boolean;
  table_actions: TableOffer[];
  device_token: string | null;
}
/** The first of its `ways` is how the list has been read. */
export interface Doubt {
  id: string;
  question: string;
  ways: Way[];
}
/**
 * To settle a doubt: read again with changes to the plan, or tick these candidates in or out.
 * `id` is the same in every language.
 */
export interface Way {
  id: string;
  label: string;
  plan?: ListPlan;
  ticks?: {
    [k: string]: boolean;
  };
}
/** Whatever is left out is guessed. `commas` is for "Lima, Ana", and `pairs` for "Ana & Ben". */
export interface ListPlan {
  sheet?: number;
  people?: NameColumns[];
  reply?: number | null;
  language?: number | null;
  commas?: "turn" | "split" | "keep";
  pairs?: "split" | "keep";
}
/**
 * One guest of each row: `columns` joined in order, or if those are empty, `otherwise`.
 * `several` says that a cell can list more than one. `reply` and `language` are columns for this
 * guest alone.
 */
export interface NameColumns {
  columns: number[];
  otherwise?: number[];
  several?: boolean;
  reply?: number;
  language?: number;
}
export interface RoundConstants {
  min_players: number;
  max_players: number;
  defaults: HouseRules;
  reveal_steps: ("nobles" | "magistrates" | "assassins" | "everyone" | "timeline" | "awards" | "score")[];
  max_last_words: number;
  prologue_seconds: number;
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
export interface RehearsalLinks {
  host: string;
  tv: string;
  join: string;
}
export interface WifiView {
  network: string;
  password: string;
  hidden: boolean;
}
/**
 * Only an interval has `text` and `until`, which is a time on the laptop's clock.
 * Only a lesson for real cards has `real_cards`.
 */
export interface TvView {
  scene: "auto" | "door" | "lesson" | "score" | "table" | "prologue" | "interval" | "finale";
  step: number;
  table: string | null;
  real_cards?: boolean;
  text?: string;
  until?: string | null;
}
/** `remaining_ms` is the time left of an interval that has an end. */
export interface TvNow {
  scene: "auto" | "door" | "lesson" | "score" | "table" | "prologue" | "interval" | "finale";
  step: number;
  table: string | null;
  real_cards?: boolean;
  text?: string;
  until?: string | null;
  remaining_ms: number | null;
}
/**
 * `screen` is the host's choice: "tv" for every TV, or one screen's id. `playing` is the same, or "tv"
 * if that screen has gone. `playlist` changes with the playlist, and `checks` at each sound check.
 */
export interface SoundView {
  music: "waltz" | "files" | "off";
  herald: boolean;
  screen: string;
  playing: string;
  music_level: number;
  herald_level: number;
  bells_level: number;
  playlist: number;
  checks: number;
}
/** `checked` is the last sound check that it played, and `unplayable` the pieces that it skipped. */
export interface ScreenState {
  speakers: "locked" | "on" | "muted" | "missing";
  voice: boolean;
  checked: number;
  music_failed: boolean;
  unplayable: string[];
}
export interface ScreenView {
  speakers: "locked" | "on" | "muted" | "missing";
  voice: boolean;
  checked: number;
  music_failed: boolean;
  unplayable: string[];
  id: string;
  kind: "tv" | "console";
  number: number;
}
export interface TrackView {
  id: string;
  name: string;
  seconds: number;
}
export interface PlaylistView {
  tracks: TrackView[];
  max_tracks: number;
  max_megabytes: number;
}
export interface NoticeView {
  id: number;
  kind: "link_shown" | "link_replaced" | "second_device" | "desk_look" | "seal_used" | "desk_answer";
  guest: string;
}
/**
 * `calls` counts the guests who are waiting for the host. `languages` has those who have one.
 * `titles` are in English. `title_ids` has the rank and the estate of each that the guest did not write.
 */
export interface RosterView {
  guests: Named[];
  removed: Named[];
  arrived: string[];
  titles: {
    [k: string]: string;
  };
  title_ids: {
    [k: string]: number[];
  };
  badges: {
    [k: string]: number;
  };
  languages: {
    [k: string]: string;
  };
  calls: number;
}
/**
 * `round` is the latest round's table, and `room` is the lobby.
 * `result_changes` goes up whenever the host records a result or undoes one.
 */
export interface PartyStatus {
  id: string;
  name: string;
  code: string;
  address: string;
  address_changed: boolean;
  door_open: boolean;
  personas: boolean;
  touch: "back" | "shoulder" | "whisper";
  family: boolean;
  language: string;
  second_language: string | null;
  ghosts: boolean;
  host_title: "host" | "lord" | "lady";
  when: string;
  place: string;
  dress: string;
  hidden_games: string[];
  rehearsal: boolean;
  wifi: WifiView | null;
  tv: TvView;
  sound: SoundView;
  notices: NoticeView[];
  round: string | null;
  room: LobbyTable[];
  result_changes: number;
  tables: TableListing[];
}
export interface PartyView {
  guests: Named[];
  removed: Named[];
  arrived: string[];
  titles: {
    [k: string]: string;
  };
  title_ids: {
    [k: string]: number[];
  };
  badges: {
    [k: string]: number;
  };
  languages: {
    [k: string]: string;
  };
  calls: number;
  id: string;
  name: string;
  code: string;
  address: string;
  address_changed: boolean;
  door_open: boolean;
  personas: boolean;
  touch: "back" | "shoulder" | "whisper";
  family: boolean;
  language: string;
  second_language: string | null;
  ghosts: boolean;
  host_title: "host" | "lord" | "lady";
  when: string;
  place: string;
  dress: string;
  hidden_games: string[];
  rehearsal: boolean;
  wifi: WifiView | null;
  tv: TvView;
  sound: SoundView;
  notices: NoticeView[];
  round: string | null;
  room: LobbyTable[];
  result_changes: number;
  tables: TableListing[];
}
/** In English, and `worded` in the guest's language. `own` says that the guest wrote it. */
export interface PersonaView {
  title: string;
  character: string;
  opener: string;
  own: boolean;
  worded: PersonaWords;
}
/** `calling` is who has called the host: everyone for a referee, and otherwise at most this guest. */
export interface GuestMe {
  id: string;
  name: string;
  role: "guest" | "desk";
  table: null;
  seal: string;
  language: string | null;
  persona: PersonaView | null;
  referee: boolean;
  calling: string[];
}
export interface SharedLinks {
  join: string;
  tv: string;
  desk: string;
  check: string;
}
export interface AdapterView {
  address: string;
  name: string;
  virtual: boolean;
  kind: "hotspot" | "network" | "virtual" | "vpn";
}
export interface Checked {
  ok: boolean;
  caller: "laptop" | "unknown" | "device" | "phone";
}
/**
 * `program` is our name in a firewall's list. `busy_port` is the usual port, if it was in use at this
 * start. `reached_by` is the best that has got through at the present address. The figures are rounded down,
 * and null is whatever the system does not say.
 */
export interface LaptopView {
  system: "windows" | "mac" | "linux";
  program: string;
  port: number;
  busy_port: number | null;
  public_url: boolean;
  reached_by: ("laptop" | "unknown" | "device" | "phone") | null;
  plugged_in: boolean | null;
  battery_percent: number | null;
  free_megabytes: number | null;
  disk_low: boolean;
}
/** `address` is null when a flag has fixed it. `old_slips` are guests whose slips carry another. */
export interface HostMe {
  role: "host";
  table: null;
  links: SharedLinks;
  address: string | null;
  addresses: AdapterView[];
  moved_from: string | null;
  old_slips: string[];
  old_poster: boolean;
  checks: number;
  screens: ScreenView[];
  rehearsal: RehearsalLinks | null;
  laptop: LaptopView;
  stays_awake: boolean | null;
  disk_trouble: string | null;
  disk_trouble_coded: Coded | null;
  unreadable: string[];
  noble_only: string[];
  no_phone: string[];
  referees: string[];
  own_personas: string[];
  calling: string[];
  quitting: boolean;
  log_file: string | null;
}
/**
 * `table` is the one table that the token opens, and is null for the party code.
 * A token for one table is sent no party view, so it gets `family` here.
 * A shared device also gets `languages`, for those of its own players who are guests and have one.
 */
export interface TokenMe {
  role: "code" | "device" | "passer-by";
  table: string | null;
  family?: boolean;
  languages?: {
    [k: string]: string;
  };
}
export interface Done {
  ok: boolean;
}
export interface GuestWithLink {
  id: string;
  name: string;
  link: string;
  seal: string;
}
/** With those of the settings that were sent. */
export interface ChangedGuest {
  id: string;
  name: string;
  noble_only?: boolean;
  no_phone?: boolean;
  referee?: boolean;
  language?: string | null;
}
/** `removed` marks the name of a guest whom the host has taken off the list. */
export interface ListedGuest {
  name: string;
  line: number;
  removed?: boolean;
  language?: string;
}
export interface ImportedGuest {
  name: string;
  line: number;
  removed?: boolean;
  language?: string;
  id: string;
  link: string;
  seal: string;
}
export interface SkippedLine {
  line: number;
  reason: string;
}
export interface SheetRow {
  line: number;
  cells: string[];
}
/**
 * Whatever could be a guest. `why` is the reason that it is not taken, if it is not, and
 * `refused` says that the reason is its reply.
 * `guest` is the guest who has that name already, and `removed` says that a removed guest had it.
 * `reply` is the same in every language, and `reply_label` is for showing. `unread_language` is a cell
 * that names none of our languages, or several.
 */
export interface ListCandidate {
  key: string;
  line: number;
  columns: number[];
  name: string;
  reply: string;
  reply_label: string;
  language: string | null;
  unread_language: string;
  why: string;
  refused: boolean;
  guest: string | null;
  removed: boolean;
}
/** `header` is the line of the headings. `encodings` has the name of each. */
export interface ListPreview {
  plan: ListPlan;
  sheets: string[];
  rows: SheetRow[];
  header: number | null;
  candidates: ListCandidate[];
  encodings: {
    [k: string]: string;
  };
}
/** A guest who is in the party already, and whom the list gives another language than their `current`. */
export interface ListedLanguage {
  id: string;
  name: string;
  language: string;
  current: string | null;
}
export interface ChangedList {
  added: Named[];
}
/**
 * `encoding` is set if it was chosen, or is in doubt. `dropped` are guests whom an updated list does not
 * take. `sheet` comes with `?plan=`.
 */
export interface ImportReply {
  guests: (ListedGuest | ImportedGuest)[];
  skipped: SkippedLine[];
  notes: string[];
  encoding: string | null;
  doubts: Doubt[];
  dropped: Named[];
  languages: ListedLanguage[];
  sheet?: ListPreview;
}
export interface DeskVisit {
  token: string;
  seconds: number;
}
export interface OpenedTable {
  id: string;
  device_token?: string;
  device_link?: string;
}
export interface RecordedResult {
  id: string;
}
export interface PartyList {
  parties: PartySummary[];
}
export interface GameListing {
  id: string;
  title: string;
  seats: number[];
  constants: {
    [k: string]: unknown;
  };
}
export interface GuestListLimits {
  max_bytes: number;
  max_rows: number;
  max_guests: number;
}
export interface RehearsalDefaults {
  guests: number;
  speed: number;
}
export interface PersonaLimits {
  title: number;
  character: number;
}
/** The same for every page and viewer, for as long as the server runs. */
export interface PageConfig {
  games: GameListing[];
  default_pace: number;
  default_level: "random" | "easy" | "normal" | "hard";
  round: RoundConstants;
  guest_list: GuestListLimits;
  rehearsal: RehearsalDefaults;
  persona: PersonaLimits;
  max_interval_text: number;
  languages: {
    [k: string]: string;
  };
}
/** What a passer-by may do. `label` is the text of its button, in English. */
export interface PasserByOffer {
  type: string;
  label: string;
  label_coded: Coded;
}
