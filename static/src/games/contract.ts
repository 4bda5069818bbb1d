/** What a table game's index.tsx gives the games room, as its default export. */
import type { ComponentType } from "preact";
import type { Action, Clock, TableSummary } from "../shared/types";

export interface GameResult {
  winners: number[];
  reason: string;
}

/** What the table adds to a game's own public view. */
export interface TablePublic<Event = { kind: string }> extends TableSummary {
  result: GameResult | null;
  waiting_on: number[];
  clock: Clock | null;
  /** The latest events, oldest first. Ids rise, so a board can animate those it has not yet seen. */
  log: (Event & { id: number })[];
  rematch: string | null;
}

export interface BoardProps<Public, Private, A, Event = { kind: string }> {
  table: string;
  public: Public & TablePublic<Event>;
  /** Null for a watcher, the TV, and a shared device between hands. `seat` is null then too. */
  private: Private | null;
  seat: number | null;
  actions: A[];
  /** By seat. Long names are shortened. */
  names: string[];
  /** The same for marking places on the board, with "You" for the reader, unless the device is shared. */
  labels: string[];
  surface: "phone" | "tv";
  /** For useRemaining(public.clock, received). */
  received: number;
  /** Posts a move, listed or not, and resolves to whether it was taken. A refusal is shown for you. */
  send(action: A): Promise<boolean>;
  /** On a shared device, the other seats that may send the game's `interruption` now, and a way to send it for each. */
  interrupters?: { seat: number; interrupt(): void }[];
  /** A move is on its way. */
  busy: boolean;
}

export interface OptionsProps {
  seats: number;
  /** Starts empty: a missing option has the server's default. */
  options: Record<string, unknown>;
  onChange(options: Record<string, unknown>): void;
}

export interface GameModule<Public = object, Private = unknown, A = Action, Event = { kind: string }> {
  Board: ComponentType<BoardProps<Public, Private, A, Event>>;
  /** The goal in bold, a picture, and then short parts under h3 headings. */
  HowToPlay: ComponentType;
  /** Whose turn it is while the table waits on nobody, in a game where turns can play themselves. */
  whoseTurn?(table: Public): number | undefined;
  /**
   * The type of the action that asks for time in a pause that otherwise ends by itself. A shared device
   * is not handed over for such a pause, unless someone asks.
   */
  interruption?: string;
  /** The game's own options. The room offers `pace`. */
  Options?: ComponentType<OptionsProps>;
  /** Something for a guest to do away from a table, such as building a deck. */
  Extra?: { title: string; Page: ComponentType };
  /** A sentence for the log and for screen readers, or null to leave the event out. */
  describe(event: Event, names: string[]): string | null;
  /** How the game ended. The room says who won, and who resigned. */
  describeResult(result: GameResult, names: string[]): string;
}
