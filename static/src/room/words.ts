import type { GameModule, TablePublic } from "../games/contract";
import { listed } from "../shared/words";
import { seatNames } from "./types";

/** Whose move it is, or how the game stands. `seat` is the reader's. */
export function headline(table: TablePublic, seat: number | null): string {
  const names = seatNames(table);
  const named = (seats: number[]) => listed(seats.map((number) => names[number] ?? ""));
  if (table.result) {
    const { winners } = table.result;
    if (!winners.length) return "A draw";
    if (seat !== null && winners.includes(seat)) return winners.length > 1 ? "Your team wins!" : "You win!";
    return `${named(winners)} ${winners.length > 1 ? "win" : "wins"}`;
  }
  if (table.status === "closed") return "This table is closed";
  if (table.status === "open") return "Waiting for players";
  if (table.status === "waiting") return "Called back to the ball";
  if (seat !== null && table.waiting_on.includes(seat)) return "Your move";
  return table.waiting_on.length ? `Waiting for ${named(table.waiting_on)}` : "Playing…";
}

/** The log as sentences, newest first. */
export function logLines(table: TablePublic, game: GameModule): { id: number; text: string }[] {
  const names = seatNames(table);
  return table.log
    .map((event) => ({ id: event.id, text: game.describe(event, names) ?? "" }))
    .filter((line) => line.text)
    .reverse();
}
