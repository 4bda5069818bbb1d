/** The browser's speech. A voice that is not local needs the internet, and would be sent the guests' names. */
import { Store, useStore } from "../../../../shared/store";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
// Some systems read these as markup, or as commands to the voice.
const NOT_SPOKEN = /[<>[\]\u2068\u2069]/g;
// A Mac lists joke voices among the real ones.
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

// Cantonese shares the tag "zh" with Mandarin, which some systems call "cmn".
const MANDARIN = /^(zh|cmn)\b(?!.*\b(hk|mo|yue)\b)/;
const BEST_ACCENTS = /^en-gb|^(zh|cmn)-(hans-)?cn/;

/** `failed` is the voice that could not say the last sentence. */
export const voices = new Store({ local: [] as SpeechSynthesisVoice[], failed: null as SpeechSynthesisVoice | null });
// Chrome drops the events of an utterance that nothing refers to.
let speaking: SpeechSynthesisUtterance | null = null;

function listVoices(): void {
  voices.change({
    local: synthesis?.getVoices().filter((voice) => voice.localService && !JOKES.test(voice.name)) ?? [],
  });
}

// The list is often empty at first. Safari 15 has no addEventListener here.
if (synthesis) synthesis.onvoiceschanged = listVoices;
listVoices();

// Android writes "de_DE".
const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.toLowerCase().replace(/_/g, "-");

/** Never one of another language, which nobody could follow. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const [primary] = language.split("-");
  const able = voices.value.local.filter((voice) =>
    primary === "zh" ? MANDARIN.test(tagOf(voice)) : tagOf(voice).split("-")[0] === primary,
  );
  return able.find((voice) => BEST_ACCENTS.test(tagOf(voice))) ?? able.find((voice) => voice.default) ?? able[0];
}

export function useHasVoice(language: string): boolean {
  const { failed } = useStore(voices);
  const voice = voiceFor(language);
  return voice !== undefined && voice !== failed;
}

/** Says whether it began. `onEnd` is not called after `hush`, and a faulty engine may never call it. */
export function speak(text: string, language: string, volume: number, onEnd: (spoken: boolean) => void): boolean {
  const voice = voiceFor(language);
  if (!synthesis || !voice) return false;
  const utterance = (speaking = new SpeechSynthesisUtterance(text.replace(NOT_SPOKEN, " ")));
  Object.assign(utterance, { voice, lang: voice.lang, volume });
  const finish = (spoken: boolean) => {
    if (speaking !== utterance) return;
    speaking = null;
    voices.change({ failed: spoken ? null : voice });
    onEnd(spoken);
  };
  utterance.onend = () => finish(true);
  utterance.onerror = () => finish(false);
  synthesis.speak(utterance);
  return true;
}

export function hush(): void {
  if (!speaking) return;
  speaking = null;
  synthesis?.cancel();
}
