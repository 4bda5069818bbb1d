/** The shapes that the server sends. docs/interface.md describes them. */

export type Level = "random" | "easy" | "normal" | "hard";

export interface Action {
  type: string;
}

export interface Named {
  id: string;
  name: string;
}

export interface Notice {
  id: number;
  kind: "link_shown" | "link_replaced" | "second_device" | "desk_look" | "seal_used";
  guest: string;
}

export interface Occupant {
  /** Null for an open seat. */
  name: string | null;
  guest: string | null;
  bot: Level | null;
  shared: boolean;
  resigned: boolean;
}

export interface TableSummary {
  status: "open" | "playing" | "waiting" | "over" | "closed";
  seats: Occupant[];
  options: { pace: number } & Record<string, unknown>;
}

export type RoomTable = TableSummary & { id: string; game: string };

export interface Party {
  id: string;
  name: string;
  code: string;
  address: string;
  address_changed: boolean;
  door_open: boolean;
  personas: boolean;
  rehearsal: boolean;
  wifi: { network: string; password: string } | null;
  tv: { scene: "auto" | "door" | "lesson" | "score" | "table"; step: number; table: string | null };
  guests: Named[];
  removed: Named[];
  arrived: string[];
  titles: Record<string, string>;
  notices: Notice[];
  /** The latest round's table. */
  round: string | null;
  room: RoomTable[];
  tables: { id: string; game: string }[];
}

export interface GuestMe {
  role: "guest" | "desk";
  id: string;
  name: string;
  seal: string;
  persona: { title: string; character: string; opener: string } | null;
}

export interface HostMe {
  role: "host";
  links: Record<"join" | "tv" | "desk" | "check", string>;
  /** Null when a flag has fixed it. */
  address: string | null;
  addresses: { address: string; name: string; virtual: boolean }[];
  moved_from: string | null;
  checks: number;
  rehearsal: Record<"host" | "tv" | "join", string> | null;
  stays_awake: boolean | null;
  disk_trouble: string | null;
  unreadable: string[];
}

export type Me = GuestMe | HostMe | { role: "code" } | { role: "device" | "passer-by"; table: string };

export interface Clock {
  remaining_ms: number;
  running: boolean;
}

export interface View<Public = { clock: Clock | null }, Private = unknown, A = Action> {
  id: string;
  game: string;
  public: Public;
  private: Private | null;
  actions: A[];
  /** When this arrived, by performance.now(), from which its clock counts down. */
  received: number;
}

export interface Score {
  sides: { red: number; black: number };
  streak: { side: "red" | "black"; rounds: number } | null;
  guests: (Named & Record<"wins" | "rounds" | "rounds_won" | "games" | "games_won", number>)[];
  results: { table: string; game: string; winner: "red" | "black" | null; reason: string; winners: string[] }[];
}
