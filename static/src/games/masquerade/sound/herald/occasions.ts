/** What the herald says of the clock, the result, the unmasking and the scenes between rounds. */
import { ideographsIn, timeOfDay } from "../../../../shared/tv/words";
import type { PartyView, Score, TvView } from "../../../../shared/wire";
import { REVEALS } from "../../round";
import type { Ball } from "../../wire";
import { awardWords } from "../../words";
import { type Line, phrase, someOf, titled } from "./phrasing";

const MAX_BOWS = 3;
const MAX_UNMASKED = 8;
// About what a caption holds on one line.
const CAPTION_PIECES = /.{1,90}(?:[.!?](?=\s)|$)|.{1,90}(?=\s)|.{1,90}/gu;
// Chinese is twice as wide, and has no spaces to break at.
const WIDE_CAPTION_PIECES = /.{1,45}(?:[。！？]|$)|.{1,45}[，、；：\s]|.{1,45}/gu;

/** A change in where the round stands. */
export function stateLines(before: Ball, now: Ball, party: PartyView): string[] | null {
  const lines = (...keys: Line[]) => keys.map((key) => phrase(party, key, now.number - 1));
  const { result } = now;
  if (now.phase === "abandoned") return before.phase === "abandoned" ? null : lines("abandoned");
  if (result) {
    if (result.winner === before.result?.winner) return null;
    return lines(result.reason === "midnight" ? "midnightResult" : result.reason);
  }
  if (now.paused !== before.paused) {
    const line = !now.paused ? "resumed" : now.interrupted ? "interrupted" : "paused";
    if (now.paused || !now.grace) return [phrase(party, line, now.number - 1 + now.log.length)];
  } else if (now.phase === before.phase && now.grace === before.grace) return null;
  if (now.grace) return lines(now.grace === "midnight" ? "midnight" : "grace");
  if (now.phase === "window") return lines("window");
  if (before.phase === "dealt") return now.phase === "opening" ? lines("start", "opening") : lines("start");
  return before.result || before.grace === "last_breath" ? lines("resumed") : null;
}

/** The step that the TV is on. It names only those whose cards the public view has turned. */
export function unmaskingLines(ball: Ball, party: PartyView): string[] {
  const step = ball.aside ?? REVEALS[ball.reveal ?? 0] ?? "everyone";
  if (ball.options.cards === "paper" && step !== "score") return [phrase(party, "masksOff")];
  const lead = phrase(party, step, ball.number - 1);
  if (step === "awards") {
    const honours = ball.awards.map((award) => ({ honour: awardWords(award)[0], names: someOf(party, award.players) }));
    return [lead, ...honours.map((values) => phrase(party, "award", 0, values))];
  }
  if (step !== "magistrates" && step !== "assassins") return [lead];
  const role = step === "assassins" ? "assassin" : "magistrate";
  const holders = ball.players.filter(({ card }) => card === role).map(({ id }) => id);
  if (holders.length > MAX_BOWS)
    return [lead, phrase(party, "stepForwardAll", 0, { names: someOf(party, holders, MAX_UNMASKED) })];
  return [lead, ...holders.map((id, place) => phrase(party, "stepForward", place, { who: titled(party, id) }))];
}

/** The host's own words, which are never softened. */
export function intervalLines({ text = "", until }: TvView, party: PartyView): string[] {
  const isWide = ideographsIn(text) > text.length / 3;
  const pieces = (text.match(isWide ? WIDE_CAPTION_PIECES : CAPTION_PIECES) ?? []).map((piece) => piece.trim());
  return until ? [...pieces, phrase(party, "until", 0, { time: timeOfDay(until) })] : pieces;
}

export function finaleLines(score: Score, party: PartyView): string[] {
  const everyone = [...score.guests, ...score.others];
  const most = Math.max(1, ...everyone.map(({ wins }) => wins));
  const winners = everyone.filter(({ wins }) => wins === most).map(({ id }) => id);
  // People off the guest list have names only in the score.
  const named = { ...party, guests: [...party.guests, ...everyone] };
  const crowning =
    winners.length > 1
      ? [phrase(party, "winners", 0, { names: someOf(named, winners, MAX_UNMASKED) })]
      : winners.map((id) => phrase(party, "winner", 0, { who: titled(named, id) }));
  return [phrase(party, "finale"), ...crowning, phrase(party, "farewell")];
}
