/** What a table game's index.tsx gives the lobby, as its default export. */
import type { ComponentType } from "preact";
import type { AnyEvent, AnyOffer, AnyTableResult, LoggedEvent, TablePublic } from "../shared/wire";

/** What every game's generated `Wire` has. */
export interface AnyWire {
  options: object;
  action: AnyOffer;
  offer: AnyOffer;
  public: object;
  private: unknown;
  event: AnyEvent;
  result: AnyTableResult;
}

/** Where an animation has got to. The view is always the latest, so a board winds it back through `later`. */
export interface Replay<Event> {
  /** The event on show, or null once the board has caught up. */
  showing: Event | null;
  step: number;
  /** The animated events that are still to be shown, oldest first. */
  later: Event[];
}

export interface Animation<Event extends AnyEvent> {
  /** How an event is shown: in `steps` of `ms` each. Null if it is not animated. */
  timing(event: Event, pace: number): { steps: number; ms: number } | null;
  /** The headline meanwhile. It must not give the outcome away. */
  caption(event: Event, names: string[]): string;
  /** The kind of event that opens a game. It is shown even on a page that arrives just after it. */
  opening?: Event["kind"];
}

export interface BoardProps<W extends AnyWire> {
  table: string;
  public: W["public"] &
    Omit<TablePublic, "log" | "options"> & { options: Required<W["options"]> } & {
      log: (W["event"] & Omit<LoggedEvent, "kind">)[];
    };
  /** Null for a watcher, the TV, and a shared device between hands. `seat` is null then too. */
  private: W["private"] | null;
  seat: number | null;
  actions: W["offer"][];
  /** By seat. Long names are shortened. */
  names: string[];
  /** The same for marking places on the board, with "You" for the reader and "Ana's bot" after a takeover. */
  labels: string[];
  surface: "phone" | "tv";
  /** Several seats are played on this device, so the board must not turn round with `seat`. */
  shared?: boolean;
  replay: Replay<W["event"] & Omit<LoggedEvent, "kind">>;
  /** For useRemaining(public.clock, received). */
  received: number;
  /** Posts a move, listed or not, and resolves to whether it was taken. A refusal is shown for you. */
  send(action: W["offer"] | W["action"]): Promise<boolean>;
  /** On a shared device, the other seats that may send the game's `interruption` now, and a way to send it for each. */
  interrupters?: { seat: number; interrupt(): void }[];
  /** A move is on its way. */
  busy: boolean;
}

export interface OptionsProps<W extends AnyWire> {
  seats: number;
  /** Starts empty: a missing option has the server's default. */
  options: W["options"];
  onChange(options: W["options"]): void;
}

export interface GameModule<W extends AnyWire = AnyWire> {
  Board: ComponentType<BoardProps<W>>;
  /** The goal in bold, a picture, and then short parts under h3 headings. */
  HowToPlay: ComponentType;
  /** Whose turn it is while the table waits on nobody, in a game where turns can play themselves. */
  whoseTurn?(table: W["public"]): number | undefined;
  /**
   * The type of the action that asks for time in a pause that otherwise ends by itself. A shared device
   * is not handed over for such a pause, unless someone asks.
   */
  interruption?: W["offer"]["type"];
  /** For events that take time to show. The headline, the log and the result wait for them. */
  animation?: Animation<W["event"]>;
  /** The game's own options. The table offers `pace` and `teams`. */
  Options?: ComponentType<OptionsProps<W>>;
  /** Something for a guest to do away from a table, such as building a deck. `title` is a getter that words it. */
  Extra?: { readonly title: string; Page: ComponentType };
  /** A sentence for the log and for screen readers, or null to leave the event out. */
  describe(event: W["event"], names: string[]): string | null;
  /** How the game ended. The table says who won, and who resigned. */
  describeResult(result: W["result"], names: string[]): string;
}
