/** Whether the TV may make a sound. A browser allows none until someone has clicked or pressed a key. */
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../storage";
import { type Cue, CUES, speakers } from "./cues";

const CAPTION_MS = 3000;

export interface Sound {
  state: "locked" | "on" | "muted" | "missing";
  /** What is playing, in words. */
  caption: string;
}

let sound: Sound = {
  state: !("AudioContext" in window) ? "missing" : recall("muted") === "yes" ? "muted" : "locked",
  caption: "",
};
let voice: { audio: AudioContext; out: AudioNode } | null = null;
let onChange: (sound: Sound) => void = () => {};
let captionTimer = 0;

function change(part: Partial<Sound>): void {
  onChange((sound = { ...sound, ...part }));
}

export function play(cue: Cue): void {
  // A suspended context would keep the cue, and play it long after its moment.
  if (voice?.audio.state !== "running") return;
  CUES[cue].sound(voice, voice.audio.currentTime + 0.02);
  change({ caption: CUES[cue].caption });
  clearTimeout(captionTimer);
  captionTimer = setTimeout(() => change({ caption: "" }), CAPTION_MS);
}

export function turnOn(): void {
  const audio = voice?.audio ?? new AudioContext();
  voice ??= { audio, out: speakers(audio) };
  remember("muted", "no");
  const follow = () => {
    const state = audio.state === "running" ? "on" : "locked";
    if (voice?.audio !== audio || state === sound.state) return;
    change({ state });
    play("note");
  };
  audio.onstatechange = follow;
  audio.resume().then(follow, () => {});
}

/** Also cuts off whatever is still ringing. */
export function mute(): void {
  voice?.audio.close();
  voice = null;
  remember("muted", "yes");
  change({ state: "muted", caption: "" });
}

export function useSound(): Sound {
  const [current, setCurrent] = useState(sound);
  onChange = setCurrent;
  useEffect(() => {
    const onGesture = (event: Event) => {
      const { key = "", target } = event as KeyboardEvent;
      if (key.toLowerCase() === "m" && sound.state !== "missing") return sound.state === "on" ? mute() : turnOn();
      // The sound button has its own handler, which would mute the sound if this had just turned it on.
      const pressesButton = ["", "Enter", " "].includes(key) && (target as Element).closest?.(".sound-button");
      if (sound.state === "locked" && !pressesButton) turnOn();
    };
    addEventListener("click", onGesture);
    addEventListener("keydown", onGesture);
    return () => {
      removeEventListener("click", onGesture);
      removeEventListener("keydown", onGesture);
    };
  }, []);
  return current;
}
