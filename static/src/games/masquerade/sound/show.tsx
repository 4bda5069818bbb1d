/** The music, the herald and the bells. It draws nothing: the TV's footer shows the captions. */
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useOtherLanguage } from "../../../shared/language";
import type { Live } from "../../../shared/live";
import { useStore } from "../../../shared/store";
import { useChanges } from "../../../shared/tv/changes";
import { direct, play, sound, turnOn } from "../../../shared/tv/sound";
import type { PartyView, ScreenKind } from "../../../shared/wire";
import { Herald } from "./herald/herald";
import { phrase } from "./herald/phrasing";
import { useHerald } from "./herald/use-herald";
import { useHasVoice } from "./herald/voice";
import { useMoment } from "./moment";
import { screenId, screenName, useReports } from "./screen";
import { useCues } from "./use-cues";
import { music, useMusic } from "./use-music";

const herald = new Herald();

/** A console has no sound button. Once it is chosen, any click on it unlocks the sound. */
function useConsoleUnlock(locked: boolean): void {
  useEffect(() => {
    if (!locked) return;
    turnOn();
    addEventListener("click", turnOn);
    return () => removeEventListener("click", turnOn);
  }, [locked]);
}

export function Show({ live, party, kind }: { live: Live<unknown>; party: PartyView; kind: ScreenKind }) {
  const moment = useMoment(live, party);
  const { playing, screen, checks, herald_level, bells_level } = party.sound;
  const id = useMemo(() => screenId(kind), [kind]);
  const { state, cue } = useStore(sound);
  const chosen = playing === id || playing === kind;
  const audible = chosen && state === "on";

  const spoken = useOtherLanguage(party.language) ?? herald.language;

  useLayoutEffect(() => void (herald.language = spoken), [spoken]);
  useLayoutEffect(() => direct(chosen, bells_level / 100), [chosen, bells_level]);
  useLayoutEffect(() => herald.setVolume(audible ? herald_level / 100 : 0), [audible, herald_level]);
  useConsoleUnlock(kind === "console" && chosen && state === "locked");
  useCues(moment);
  useHerald(herald, moment);
  useMusic(moment, audible, useStore(herald.status).aloud || cue !== null);

  const [checked, setChecked] = useState(0);
  const voice = useHasVoice(spoken);
  const { unplayable, failed: music_failed, blocked } = useStore(music);
  const speakers = state === "on" && blocked && party.sound.music !== "off" ? "locked" : state;
  // A console on a phone is not offered as a screen.
  const offered = kind === "tv" || screen === id || !matchMedia("(pointer: coarse) and (max-width: 60em)").matches;
  const report = { speakers, voice, checked, music_failed, unplayable };
  const number = useReports(id, offered && live.status === "connected" ? report : null);

  // The count starts again with the server.
  if (checks < checked) setChecked(0);
  useChanges(party, moment.lost, (before) => {
    if (checks <= before.sound.checks) return;
    if (audible) setChecked(checks);
    play("begin");
    const line = () => phrase(party, chosen ? "check" : "checkElsewhere", 0, { screen: screenName({ kind, number }) });
    herald.say("check", { lines: () => [line()] });
  });
  return null;
}
