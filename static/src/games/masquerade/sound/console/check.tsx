/** Which screen plays, and whether it can be heard. */
import { useState } from "preact/hooks";
import { api } from "../../../../shared/api";
import { config } from "../../../../shared/config";
import type { ConsoleProps } from "../../../../shared/console/parts";
import { Choice } from "../../../../shared/controls";
import { useAttempt } from "../../../../shared/hooks";
import { inContext, t } from "../../../../shared/i18n";
import { turnOn } from "../../../../shared/tv/sound";
import type { ScreenView, SoundView } from "../../../../shared/wire";
import { PartyView } from "../../../../shared/wire";
import { sentences } from "../../../../shared/words";
import { screenId, screenName } from "../screen";

const nameOf = (screen: ScreenView) => (screen.id === screenId("console") ? t("This laptop") : screenName(screen));

const lacksVoice = (screen: ScreenView, sound: SoundView) => sound.herald && !screen.voice;

function faultsOf(view: ScreenView, { sound, language }: PartyView): string[] {
  const screen = nameOf(view);
  const silence = {
    on: false,
    // Translators: {screen} is "TV 1", "Console 2" or t("This laptop"), so nothing may agree with it.
    missing: t("{screen} has a browser that cannot play sound.", { screen }),
    // Translators: {screen} is "TV 1", "Console 2" or t("This laptop"), so nothing may agree with it.
    muted: t("{screen} is muted. Choose Unmute on it, or press M.", { screen }),
    locked:
      view.kind === "tv"
        ? t("{screen} is silent until someone clicks its page, or presses OK on its remote.", { screen })
        : t("{screen} is silent until someone clicks its page.", { screen }),
  }[view.speakers];
  const voiceless = lacksVoice(view, sound);
  return [
    silence,
    voiceless && t("{screen} has no voice that works offline, so the herald is only in captions.", { screen }),
    // Translators: {language} is a language's own name for itself, such as "Deutsch".
    voiceless &&
      t("The voice must be for the party's language: {language}.", {
        language: config.languages[language] ?? language,
      }),
    sound.music !== "off" && view.music_failed && t("{screen} could not start the music. Reload its page.", { screen }),
    sound.music === "files" &&
      view.unplayable.length > 0 &&
      t("{screen} has skipped music that it cannot play.", { screen }),
  ].filter((fault): fault is string => typeof fault === "string");
}

const playingOf = ({ me, party: { sound } }: ConsoleProps) =>
  me.screens.filter(({ id, kind }) => sound.playing === id || sound.playing === kind);

/** The laptop is where a TV with no voice is sent, so here the host needs another remedy. */
export const laptopLacksVoice = (props: ConsoleProps) =>
  playingOf(props).some((screen) => screen.kind === "console" && lacksVoice(screen, props.party.sound));

/** It is fine only once a screen has played the test. */
export function soundVerdict(props: ConsoleProps): "fine" | "open" | "trouble" {
  const playing = playingOf(props);
  if (playing.some((screen) => faultsOf(screen, props.party).length)) return "trouble";
  return playing.some(({ checked }) => checked > 0) ? "fine" : "open";
}

function playOn(screen: string) {
  // Safari unlocks the sound only within the click itself.
  if (screen === screenId("console")) turnOn();
  return api("PATCH", "sound", { screen });
}

export function PlayOn({ me, party: { sound } }: ConsoleProps) {
  const { run } = useAttempt();
  const tvs = me.screens.filter(({ kind }) => kind === "tv");
  const offered = me.screens.filter(({ id, kind }) => kind === "console" || tvs.length > 1 || id === sound.screen);
  return (
    <Choice
      label={t(inContext("which screen plays the sound", "Play on"))}
      value={sound.playing}
      choices={[
        ["tv", tvs.length > 1 ? t("Every TV") : t("The TV")],
        ...offered.map((screen): [string, string] => [screen.id, nameOf(screen)]),
      ]}
      onChange={(screen) => run(() => playOn(screen))}
    />
  );
}

export function SoundCheck(props: ConsoleProps) {
  const { sound } = props.party;
  const { run } = useAttempt();
  const [asked, setAsked] = useState<number | null>(null);
  const playing = playingOf(props);
  const consoles = props.me.screens.filter(({ kind }) => kind === "console");
  const laptop = consoles.find(({ id }) => id === screenId("console")) ?? consoles[0];
  const fine = playing.some((screen) => !faultsOf(screen, props.party).length);
  const test = () => run(async () => setAsked((await api<SoundView>("POST", "sound/check", {})).checks));
  const ready = (view: ScreenView) => {
    const screen = nameOf(view);
    // Translators: {screen} is "TV 1", "Console 2" or t("This laptop"), so nothing may agree with it.
    if (asked === null) return t("{screen} is ready to play.", { screen });
    if (view.checked < asked) return t("{screen} has not answered the test yet.", { screen });
    return t("{screen} played the test. If you heard nothing, turn up its own volume.", { screen });
  };
  return (
    <>
      <div class="stack tight sound-check" role="status">
        {sound.playing !== sound.screen && (
          <p>{t("The screen that you chose has closed, so the TV has taken over.")}</p>
        )}
        {!playing.length && (
          <p>{sound.playing === "tv" ? t("No TV is open yet.") : t("Waiting for the screen that you chose.")}</p>
        )}
        {playing.map((screen) => {
          const faults = faultsOf(screen, props.party);
          return (
            <p key={screen.id} class={faults.length ? "problem" : "good"}>
              {sentences(...faults) || ready(screen)}
            </p>
          );
        })}
        {playing.filter(({ speakers }) => speakers === "on").length > 1 && (
          <p>{t("Two TVs do not keep time with each other. If one can be heard from the other, choose just one.")}</p>
        )}
      </div>
      <div class="pair">
        <button onClick={test}>{t("Test the sound")}</button>
        {!fine && laptop && !playing.includes(laptop) && (
          <button onClick={() => run(() => playOn(laptop.id))}>{t("Play on the laptop instead")}</button>
        )}
      </div>
      {!fine && !laptop && <p class="muted small">{t("To play on the laptop instead, open the console there.")}</p>}
    </>
  );
}
