import type { GameModule } from "../games/contract";
import { inContext, msg, plural, t } from "../shared/i18n";
import type { LoggedEvent, OccupantView, TablePublic, TableSummary } from "../shared/wire";
import { isolated, listed, sentences } from "../shared/words";
import { shortNames } from "./names";
import { canCarryOn, isHandedToBot, seatName } from "./view";

const STATUS = {
  open: msg("Waiting for players"),
  playing: inContext("a table's status", "Playing"),
  waiting: msg("Waiting for the ball"),
  over: inContext("a table's status", "Finished"),
  closed: inContext("a table's status", "Closed"),
};

const WHY_CLOSED = {
  host: msg("The host closed that table."),
  left: msg("That table closed, because its players left."),
  finished: msg("That game was over, so its table was cleared away."),
};

export function statusOf(table: TableSummary): string {
  return canCarryOn(table) ? t("Ready to carry on") : t(STATUS[table.status]);
}

export function whyClosed(why: TablePublic["why_closed"] | undefined): string {
  return why ? t(WHY_CLOSED[why]) : t("That table has closed.");
}

/** A seat of a table that has not started. */
export function occupantOf(seat: OccupantView): string {
  const hold = !seat.name && seat.held_for;
  return hold ? t("Held for {name}", { name: isolated(hold.name) }) : isolated(seatName(seat));
}

/** Who is playing each seat. `reader` is the seat that is called "You". */
export function playerLabels(table: TableSummary, reader: number | null): string[] {
  const names = shortNames(table);
  return table.seats.map((occupant, seat) => {
    const name = names[seat] ?? "";
    // Translators: a label on the board. "{name}'s bot" also stands for a player's name in a headline.
    if (isHandedToBot(occupant)) return seat === reader ? t("Your bot") : t("{name}'s bot", { name });
    return seat === reader ? t(inContext("a label on the board", "You")) : name;
  });
}

/** Whose move it is, or how the game stands. `seat` is the reader's, and `showing` the event being animated. */
export function headline(
  table: TablePublic,
  seat: number | null,
  game: GameModule | null,
  showing: LoggedEvent | null,
): string {
  const labels = playerLabels(table, null);
  if (showing && game?.animation) return game.animation.caption(showing, shortNames(table));
  const named = (seats: number[]) => listed(seats.map((number) => labels[number] ?? ""));
  const byBot = isHandedToBot(table.seats[seat ?? -1]);
  if (table.result) {
    const { winners } = table.result;
    if (!winners.length) return t(inContext("nobody won", "A draw"));
    if (seat !== null && winners.includes(seat)) {
      if (!byBot) return winners.length > 1 ? t("Your team wins!") : t("You win!");
      if (winners.length === 1) return t("Your bot wins");
    }
    return t(plural("{names} wins", "{names} win"), { names: named(winners), count: winners.length });
  }
  if (table.status === "closed") return t("This table is closed");
  if (table.status !== "playing") return statusOf(table);
  const turn = game?.whoseTurn?.(table);
  const awaited = table.waiting_on.length || turn === undefined ? table.waiting_on : [turn];
  if (seat !== null && awaited.includes(seat)) {
    if (byBot) return t("Your bot's move");
    return table.waiting_on.length ? t("Your move") : t("Your turn");
  }
  return awaited.length ? t("Waiting for {names}", { names: named(awaited) }) : t("Playing…");
}

/** How the game ended. */
export function ending({ result, ...table }: TablePublic, game: GameModule): string {
  if (!result) return "";
  const names = shortNames(table);
  const resigned = names.filter((_, seat) => table.seats[seat]?.resigned);
  const how =
    result.reason === "resigned"
      ? t(plural("{names} resigned.", "{names} resigned."), { names: listed(resigned), count: resigned.length })
      : game.describeResult(result, names);
  const unscored = names.filter((_, seat) => result.winners.includes(seat) && isHandedToBot(table.seats[seat]));
  return sentences(
    how,
    unscored.length > 0 && t("A bot's win does not score for {names}.", { names: listed(unscored) }),
  );
}

/** Which seats a bot has taken over, or null if none. */
export function takeovers(table: TablePublic, except: (number | undefined)[] = []): string | null {
  const names = shortNames(table).filter((_, seat) => isHandedToBot(table.seats[seat]) && !except.includes(seat));
  if (!names.length || table.result) return null;
  return t(plural("A bot is playing for {names}.", "Bots are playing for {names}."), {
    names: listed(names),
    count: names.length,
  });
}

/** The log as sentences, newest first. It stops short of the event that is being animated. */
export function logLines(
  table: TablePublic,
  game: GameModule,
  showing: LoggedEvent | null = null,
): { id: number; text: string }[] {
  const names = shortNames(table);
  return table.log
    .filter(({ id }) => !showing || id < showing.id)
    .map((event) => ({ id: event.id, text: game.describe(event, names)?.replace("….", "…") ?? "" }))
    .filter((line) => line.text)
    .reverse();
}
