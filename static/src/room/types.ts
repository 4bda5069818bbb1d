import type { TablePublic } from "../games/contract";
import type { Action, Level, View } from "../shared/types";
import { isolated } from "../shared/words";

export interface TableAction extends Action {
  seat?: number;
  level?: Level;
}

export interface Hand {
  seat: number | null;
  private: unknown;
  actions: Action[];
}

export type GameView = View<TablePublic> &
  Hand & {
    table_actions: TableAction[];
    device_token: string | null;
    /** A shared device has one hand for each of its seats. */
    hands?: Hand[];
    has_secrets?: boolean;
  };

export const NO_HAND: Hand = { seat: null, private: null, actions: [] };

export const BOT_LEVELS: [Level, string][] = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];

export function isOwnMove(view: GameView | undefined, hand: Hand | undefined = view): boolean {
  return (
    view?.public.status === "playing" && !!hand?.actions.length && view.public.waiting_on.includes(hand.seat ?? -1)
  );
}

export function seatNames(table: { seats: { name: string | null }[] }): string[] {
  return table.seats.map((seat) => isolated(seat.name ?? "Open seat"));
}
