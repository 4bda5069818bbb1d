import type { LiveTable } from "../shared/live";
import type { Hand, Level, TablePersonal, TablePublic } from "../shared/wire";
import { isolated } from "../shared/words";

export type GameView = LiveTable<TablePublic> & TablePersonal;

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
