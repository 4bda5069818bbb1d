import { worded } from "../shared/coded";
import { t } from "../shared/i18n";
import type { Live, LiveTable } from "../shared/live";
import type { Hand, LobbyTable, OccupantView, TablePersonal, TablePublic, TableSummary } from "../shared/wire";
import { isolated } from "../shared/words";

export type GameView = LiveTable<TablePublic> & TablePersonal;

export const NO_HAND: Hand = { seat: null, private: null, actions: [] };

export function isOwnMove(view: GameView | undefined, hand: Hand | undefined = view): boolean {
  return (
    view?.public.status === "playing" && !!hand?.actions.length && view.public.waiting_on.includes(hand.seat ?? -1)
  );
}

export function isSeated(table: TableSummary, guest: string): boolean {
  return table.seats.some((seat) => seat.guest === guest);
}

export function isInvited(table: TableSummary, guest: string): boolean {
  return table.seats.some((seat) => seat.held_for?.guest === guest);
}

export function isHandedToBot(seat: OccupantView | undefined): boolean {
  return !!seat?.bot && (seat.guest !== null || seat.shared);
}

/** It waited for the ball, and none of its players is there any longer. */
export function canCarryOn(table: TableSummary): boolean {
  return table.status === "waiting" && !table.seats.some((seat) => seat.at_ball);
}

/** What waits on a guest in the games room, in a word or two for its tab. */
export function dueInGamesRoom(live: Live<unknown>, guest: string): string | null {
  const any = (test: (table: LobbyTable) => boolean) => live.party?.room.some(test);
  if (any(({ id }) => isOwnMove(live.tables[id] as GameView | undefined))) return t("Your move");
  // Translators: also the label of a tab, where about 10 letters fit.
  if (any((table) => isInvited(table, guest))) return t("Invitation");
  // Translators: go on with a table game that was waiting. A button, and a tab where about 10 letters fit.
  return any((table) => isSeated(table, guest) && canCarryOn(table)) ? t("Carry on") : null;
}

export type NamedSeat = Pick<OccupantView, "name" | "name_coded">;

export function seatName({ name, name_coded: bot }: NamedSeat): string {
  return bot ? worded(bot) : (name ?? t("Open seat"));
}

export function seatNames(table: { seats: NamedSeat[] }): string[] {
  return table.seats.map((seat) => isolated(seatName(seat)));
}
