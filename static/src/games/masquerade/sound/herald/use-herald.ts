/** Gives the herald each change in the public view. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import { api } from "../../../../shared/api";
import { useHandler } from "../../../../shared/hooks";
import { useChanges } from "../../../../shared/tv/changes";
import type { PartyView, Score } from "../../../../shared/wire";
import type { Ball } from "../../wire";
import { type Moment, useRoundChanges, useTimeWarnings } from "../moment";
import { useVerse, verses } from "../prologue/verses";
import { type Happening, happenings, inBrief, inFull } from "./entries";
import type { Herald, Topic } from "./herald";
import { finaleLines, intervalLines, stateLines, unmaskingLines } from "./occasions";
import { phrase } from "./phrasing";

/** What the TV is showing, in a form that changes whenever there is something new to say of it. */
function stageOf({ tv }: PartyView, ball: Ball | null): string {
  if (tv.scene !== "auto") return JSON.stringify(tv);
  if (ball?.phase !== "unmasked") return "";
  const step = ball.options.cards === "paper" ? "" : `${ball.reveal} ${ball.aside}`;
  return `${ball.number} ${step}`;
}

export function useHerald(herald: Herald, moment: Moment): void {
  const { party, ball, lost } = moment;
  const silent = lost || !party.sound.herald;
  const latest = useHandler(() => moment);
  const untold = useRef<Happening[]>([]);
  const telling = useRef<Happening[]>([]);

  const announce = useHandler((topic: Topic, lines: () => string[]) => {
    herald.drop(topic);
    if (!silent) herald.say(topic, { lines });
  });

  /** An entry that has been undone meanwhile is left out, and an arrest settled meanwhile is told once. */
  const tell = (): string[] => {
    const { ball: now, party: guests } = latest();
    const all: Happening[] = [];
    for (const { entry: old, guard } of untold.current.splice(0)) {
      const entry = now?.log.find(({ id }) => id === old.id);
      if (entry && !all.some((told) => told.entry === entry)) all.push({ entry, guard });
    }
    const [first, second] = (telling.current = all);
    if (!now || !first) return [];
    return second ? inBrief(all, now, guests) : inFull(first, now, guests);
  };

  useEffect(() => {
    if (silent) return;
    const pending = untold.current;
    return () => {
      pending.length = 0;
      herald.dropAll();
    };
  }, [herald, silent]);

  useRoundChanges(moment, (before, now) => {
    if (silent) return;
    if (!before) {
      untold.current.length = 0;
      herald.dropAll();
      return announce("state", () => [phrase(party, "dealt", now.number - 1)]);
    }
    if (telling.current.some(({ entry }) => !now.log.some(({ id }) => id === entry.id))) {
      telling.current = [];
      herald.drop("log");
    }
    const state = stateLines(before, now, party) && (() => stateLines(before, now, party) ?? []);
    // The start comes before what follows it, and a result after what decided it.
    if (state && before.phase === "dealt") announce("state", state);
    untold.current.push(...happenings(before, now));
    if (untold.current.length) herald.say("log", { lines: tell });
    if (state && before.phase !== "dealt") announce("state", state);
  });

  useTimeWarnings(moment, ({ cue }) => {
    if (ball && !ball.paused) announce("state", () => [phrase(party, cue, ball.number - 1)]);
  });

  // The round's view comes after the party's, and its arrival on a fresh page is no change of scene.
  const stage = stageOf(party, ball);
  const unsure = lost || (party.round !== null && !ball);
  const staged = useMemo(() => ({ stage, unsure }), [stage, unsure]);
  useChanges(staged, unsure, () => {
    // The room has moved on, so whatever is left to say of the round goes too.
    if (stage) {
      untold.current.length = 0;
      herald.dropAll();
    } else herald.drop("stage");
    const { scene } = party.tv;
    if (scene === "auto" && ball?.phase === "unmasked") announce("stage", () => unmaskingLines(ball, party));
    if (scene === "interval") announce("stage", () => intervalLines(party.tv, party));
    if (scene !== "finale") return;
    api<Score>("GET", "score").then(
      (score) => latest().party.tv.scene === "finale" && announce("stage", () => finaleLines(score, party)),
      () => {},
    );
  });

  const verse = useVerse(party.tv);
  const { host_title } = party;
  useEffect(() => {
    if (verse === null || silent) return;
    herald.say("stage", { lines: () => verses({ host_title }).slice(verse, verse + 1), uncaptioned: true });
  }, [herald, verse, host_title, silent, party.tv.step]);
}
