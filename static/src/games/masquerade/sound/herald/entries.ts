/** What the herald says of the round's log: one entry in full, or several in brief. */
import type { PartyView } from "../../../../shared/wire";
import { sentences } from "../../../../shared/words";
import type { ArrestEntry, Ball, EntryView } from "../../wire";
import { type Line, phrase, someOf, titled } from "./phrasing";

/** `guard` is set when the news is that an earlier arrest has been put down to them, or no longer is. */
export interface Happening {
  entry: EntryView;
  guard?: string;
}

// A later round starts further along each list of wordings.
const TURNS_A_ROUND = 6;

const blundered = (entry: ArrestEntry) => entry.by_was === "guard" && entry.by_now === "out" && !entry.card;

export function happenings(before: Ball, now: Ball): Happening[] {
  const earlier = new Map(before.log.map((entry) => [entry.id, entry]));
  const found: Happening[] = [];
  for (const entry of now.log) {
    const was = earlier.get(entry.id);
    if (!was) found.push({ entry });
    else if (entry.kind === "arrest" && was.kind === "arrest" && entry.by !== was.by) {
      found.push({ entry, guard: (entry.by ?? was.by) as string });
    }
  }
  return found;
}

export function inFull({ entry, guard }: Happening, ball: Ball, party: PartyView): string[] {
  const place = ball.log.filter(({ kind }) => kind === entry.kind).findIndex(({ id }) => id === entry.id);
  const turn = (ball.number - 1) * TURNS_A_ROUND + place;
  const line = (key: Line, guest?: string) => phrase(party, key, turn, guest ? { who: titled(party, guest) } : {});
  switch (entry.kind) {
    case "kill": {
      const boarded = entry.card && (entry.card === "assassin" ? "assassinKilled" : "magistrateOut");
      return [line("killed", entry.victim), line(boarded ?? (entry.now === "guard" ? "rises" : "guardOut"))];
    }
    case "arrest": {
      const { by, card, now } = entry;
      const arrester = by && (card || blundered(entry)) ? [line(card ? "catcher" : "blunder", by)] : [];
      if (guard) return guard === by ? arrester : [line("disowned", guard)];
      const cleared = ({ guard: "wronglyGuard", out: "wronglyOut", masked: "wronglyStays" } as const)[now];
      return [line("arrested", entry.target), line(card ? "caught" : cleared), ...arrester];
    }
    case "leave":
      if (!entry.card) return [line("left", entry.player)];
      return [line("left", entry.player), line(entry.card === "assassin" ? "leftAssassin" : "magistrateOut")];
    case "admit":
      return [line("admitted", entry.player)];
    case "show_card":
      return [line("showed", entry.player)];
    case "first_kill":
      return [phrase(party, "firstKill", ball.number - 1)];
    case "board":
      if (entry.card === "magistrate") return [line("boardMagistrate")];
      return [line(entry.how === "killed" ? "boardAssassinKilled" : "boardAssassinArrested")];
    case "void":
      if (!entry.back.length) return [line("undone")];
      return [line("undone"), phrase(party, "back", 0, { names: someOf(party, entry.back) })];
  }
}

/** Its length does not grow with the number of happenings. */
export function inBrief(all: Happening[], ball: Ball, party: PartyView): string[] {
  const groups = new Map<Line, string[]>();
  const add = (line: Line, ...guests: string[]) => groups.set(line, [...(groups.get(line) ?? []), ...guests]);
  let boarded = false;
  for (const { entry, guard } of all) {
    if (entry.kind === "kill") add("manyKilled", entry.victim);
    if (entry.kind === "arrest" && !guard) add("manyArrested", entry.target);
    if (entry.kind === "arrest" && entry.by && blundered(entry)) add("manyBlunders", entry.by);
    if (entry.kind === "arrest" && guard && !entry.by) add("undone");
    if (entry.kind === "leave") add("manyLeft", entry.player);
    if (entry.kind === "admit") add("manyAdmitted", entry.player);
    if (entry.kind === "first_kill") add("firstKill");
    if (entry.kind === "void") add("undone");
    if (entry.kind === "void" && entry.back.length) add("back", ...entry.back);
    boarded ||= !guard && "card" in entry && entry.card !== null;
  }
  const turn = ball.log.length;
  const lines = [...groups].map(([line, guests]) => phrase(party, line, turn, { names: someOf(party, guests) }));
  const { assassin, magistrate } = ball.tally;
  const living = { black: assassin.dealt - assassin.out, red: magistrate.dealt - magistrate.out };
  if (boarded) lines.push(phrase(party, "tally", 0, living));
  const [first, ...rest] = lines;
  return first ? [sentences(phrase(party, "flurry", turn), first), ...rest] : [];
}
