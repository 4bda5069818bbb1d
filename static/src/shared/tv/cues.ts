/** The TV's sounds, built from oscillators and noise. They sit above 150 Hz, as a TV's speakers have no bass. */
import { inContext } from "../i18n";

interface Voice {
  audio: BaseAudioContext;
  out: AudioNode;
}

/** A struck bell's overtones: each one's ratio to the note, its loudness, and how long it rings beside the longest. */
const BELL = [
  [0.5, 0.22, 1],
  [1, 0.3, 0.8],
  [1.19, 0.16, 0.6],
  [1.5, 0.08, 0.45],
  [2, 0.2, 0.5],
  [2.51, 0.07, 0.3],
  [3.01, 0.07, 0.2],
  [4.17, 0.04, 0.12],
] as const;
const SILENT = 0.0005;

function envelope({ audio, out }: Voice, at: number, level: number, seconds: number): GainNode {
  const gain = audio.createGain();
  gain.gain.value = 0;
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(level, at + 0.005);
  gain.gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  gain.connect(out);
  return gain;
}

function tone(voice: Voice, at: number, hertz: number, level: number, seconds: number): OscillatorNode {
  const oscillator = voice.audio.createOscillator();
  oscillator.frequency.setValueAtTime(hertz, at);
  oscillator.connect(envelope(voice, at, level, seconds));
  oscillator.start(at);
  oscillator.stop(at + seconds);
  return oscillator;
}

function noise(voice: Voice, at: number, hertz: number, level: number, seconds: number): void {
  const { audio } = voice;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = audio.createBufferSource();
  const filter = audio.createBiquadFilter();
  source.buffer = buffer;
  filter.type = "bandpass";
  filter.frequency.value = hertz;
  source.connect(filter);
  filter.connect(envelope(voice, at, level, seconds));
  source.start(at);
}

function bell(voice: Voice, at: number, hertz: number, level: number, seconds: number): void {
  for (const [ratio, loudness, ring] of BELL) tone(voice, at, hertz * ratio, level * loudness, seconds * ring);
}

function drum(voice: Voice, at: number, level: number, seconds: number): void {
  tone(voice, at, 240, level * 0.7, seconds).frequency.exponentialRampToValueAtTime(110, at + seconds);
  noise(voice, at, 900, level * 0.8, seconds * 0.6);
}

/** Notes are semitones from the A above middle C. Unlike a bell, they have no minor third to sour a tune. */
function tune(notes: number[], beat: number, level: number, delay = 0) {
  return (voice: Voice, at: number) =>
    notes.forEach((note, place) => {
      const ring = place === notes.length - 1 ? 3 : 1.8;
      for (const overtone of [1, 2, 3]) {
        tone(
          voice,
          at + delay + place * beat,
          440 * 2 ** (note / 12) * overtone,
          level / overtone ** 1.5,
          ring / overtone,
        );
      }
    });
}

function strikes(count: number, beat: number, hertz: number, level: number, seconds: number) {
  return (voice: Voice, at: number) => {
    for (let strike = 0; strike < count; strike++) bell(voice, at + strike * beat, hertz, level, seconds);
  };
}

function arrest(voice: Voice, at: number): void {
  for (let beat = 0; beat < 9; beat++) drum(voice, at + beat * 0.065, 0.25 + beat * 0.05, 0.14);
  noise(voice, at + 0.66, 3800, 0.7, 0.12);
  drum(voice, at + 0.85, 0.9, 0.9);
}

export const CUES = {
  note: { caption: inContext("caption for a sound", "a soft note"), sound: tune([7], 0, 0.22) },
  begin: { caption: inContext("caption for a sound", "the ball begins"), sound: tune([-2, 2, 5, 10], 0.16, 0.28) },
  bell: { caption: inContext("caption for a sound", "a bell rings"), sound: strikes(4, 0.28, 1047, 0.5, 2.5) },
  toll: { caption: inContext("caption for a sound", "a bell tolls"), sound: strikes(1, 0, 311, 0.8, 6) },
  drum: { caption: inContext("caption for a sound", "a drum rolls"), sound: arrest },
  ten: { caption: inContext("caption for a sound", "ten minutes"), sound: tune([7, 3], 0.55, 0.4) },
  five: { caption: inContext("caption for a sound", "five minutes"), sound: tune([7, 3, 5, -2], 0.5, 0.4) },
  one: { caption: inContext("caption for a sound", "one minute"), sound: tune([7, 3, 5, -2, -2, 5, 7, 3], 0.36, 0.38) },
  chimes: { caption: inContext("caption for a sound", "twelve chimes"), sound: strikes(12, 1.5, 415, 0.7, 5) },
  // A winner's tune waits for the toll or the drum that decided the round.
  red: {
    caption: inContext("caption for a sound", "a bright fanfare"),
    sound: tune([-2, 2, 5, 10, 5, 10, 14], 0.17, 0.28, 1.2),
  },
  black: {
    caption: inContext("caption for a sound", "a dark fanfare"),
    sound: tune([5, 1, -2, -3, -7, -14], 0.3, 0.36, 1.2),
  },
};

export type Cue = keyof typeof CUES;

/** The way to the speakers. It is limited, so that cues which fall together do not crackle. */
export function speakers(audio: BaseAudioContext): AudioNode {
  const limiter = audio.createDynamicsCompressor();
  const volume = audio.createGain();
  limiter.threshold.value = -6;
  limiter.knee.value = 3;
  limiter.ratio.value = 20;
  limiter.attack.value = 0.001;
  volume.gain.value = 0.85;
  limiter.connect(volume);
  volume.connect(audio.destination);
  return limiter;
}
