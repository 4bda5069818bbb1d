import type { GameModule } from "../games/contract";
import type { TablePublic } from "../shared/wire";
import { listed } from "../shared/words";
import { shortNames } from "./names";

/** Whose move it is, or how the game stands. `seat` is the reader's. */
export function headline(table: TablePublic, seat: number | null, game: GameModule | null): string {
  const names = shortNames(table);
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
  if (table.waiting_on.length) return `Waiting for ${named(table.waiting_on)}`;
  const turn = game?.whoseTurn?.(table);
  if (turn === undefined) return "Playing…";
  return turn === seat ? "Your turn" : `Waiting for ${named([turn])}`;
}

/** How the game ended. */
export function ending({ result, ...table }: TablePublic, game: GameModule): string {
  if (!result) return "";
  const names = shortNames(table);
  if (result.reason !== "resigned") return game.describeResult(result, names);
  return `${listed(names.filter((_, seat) => table.seats[seat]?.resigned))} resigned.`;
}

/** The log as sentences, newest first. */
export function logLines(table: TablePublic, game: GameModule): { id: number; text: string }[] {
  const names = shortNames(table);
  return table.log
    .map((event) => ({ id: event.id, text: game.describe(event, names)?.replace("….", "…") ?? "" }))
    .filter((line) => line.text)
    .reverse();
}
