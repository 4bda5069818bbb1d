/** Whether this screen may make a sound. A browser allows none until someone has clicked or pressed a key. */
import { useLayoutEffect } from "preact/hooks";
import { recall, remember } from "../storage";
import { Store } from "../store";
import type { Speakers } from "../wire";
import { type Cue, CUES, speakers } from "./cues";

const CAPTION_MS = 3000;

export const sound = new Store({
  state: (typeof AudioContext === "function" ? "locked" : "missing") as Speakers,
  /** Whether the host has chosen this screen to play. */
  chosen: false,
  /** The cue that is playing, for its caption. */
  cue: null as Cue | null,
  /** The sentence that the herald is on. */
  herald: "",
});

let voice: { audio: AudioContext; out: GainNode } | null = null;
let level = 1;
let captionTimer = 0;

/** `bells` is the host's level for the cues, from 0 to 1. */
export function direct(chosen: boolean, bells: number): void {
  level = chosen ? bells ** 2 : 0;
  voice?.out.gain.setTargetAtTime(level, voice.audio.currentTime, 0.05);
  sound.change({ chosen });
}

export function play(cue: Cue): void {
  // A suspended context would keep the cue, and play it long after its moment.
  if (voice?.audio.state !== "running" || level === 0) return;
  CUES[cue].sound(voice, voice.audio.currentTime + 0.02);
  sound.change({ cue });
  clearTimeout(captionTimer);
  captionTimer = setTimeout(() => sound.change({ cue: null }), CAPTION_MS);
}

export function turnOn(): void {
  if (sound.value.state === "missing") return;
  if (!voice) {
    const audio = new AudioContext();
    voice = { audio, out: audio.createGain() };
    voice.out.gain.value = level;
    voice.out.connect(speakers(audio));
  }
  const { audio } = voice;
  const follow = () => {
    const state = audio.state === "running" ? "on" : "locked";
    if (voice?.audio !== audio || state === sound.value.state) return;
    sound.change({ state });
    play("note");
  };
  audio.onstatechange = follow;
  audio.resume().then(follow, () => {});
}

/** A TV's own switch, which it remembers. Muting also cuts off whatever is still ringing. */
export function toggleMute(): void {
  const muting = sound.value.state === "on";
  remember("muted", muting ? "yes" : "no");
  if (!muting) return turnOn();
  voice?.audio.close();
  voice = null;
  sound.change({ state: "muted", cue: null });
}

/** On a TV, any click or key unlocks the sound, and M mutes it. */
export function useTvKeys(): void {
  useLayoutEffect(() => {
    if (sound.value.state === "locked" && recall("muted") === "yes") sound.change({ state: "muted" });
    const onGesture = (event: Event) => {
      const { key = "", target } = event as KeyboardEvent;
      if (key.toLowerCase() === "m") return toggleMute();
      // The sound button has its own handler, which would mute the sound if this had just turned it on.
      const pressesButton =
        (key === "" || key === "Enter" || key === " ") && (target as Element).closest?.(".sound-button");
      if (sound.value.state === "locked" && !pressesButton) turnOn();
    };
    addEventListener("click", onGesture);
    addEventListener("keydown", onGesture);
    return () => {
      removeEventListener("click", onGesture);
      removeEventListener("keydown", onGesture);
    };
  }, []);
}
