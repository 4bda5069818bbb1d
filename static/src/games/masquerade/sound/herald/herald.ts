/** Says one thing at a time, with its caption. At most one speech waits on each topic, so it cannot fall behind. */
import { inLanguage, language } from "../../../../shared/i18n";
import { Store } from "../../../../shared/store";
import { sound } from "../../../../shared/tv/sound";
import { readingLength } from "../../../../shared/tv/words";
import { hush, speak } from "./voice";

// The bell or the drum is heard first, and whatever else happens meanwhile joins the same speech.
const BREATH_MS = 900;
const [BASE_MS, MS_A_LETTER] = [900, 60];
// A voice that has not finished in this many times a sentence's usual length has hung.
const PATIENCE = 2.5;

/** "log" is what happens to players, "state" the clock and the result, and "stage" what the host puts on the TV. */
export type Topic = "log" | "state" | "stage" | "check";

export interface Speech {
  /** Asked for when its turn comes, so that it is up to date and in the herald's language. */
  lines(): string[];
  /** For a scene that shows the words itself. */
  uncaptioned?: boolean;
}

export class Herald {
  readonly status = new Store({ aloud: false });
  /** From 0 to 1. At 0 there are only captions. */
  private volume = 0;
  /** Its catalogue must be loaded. A speech that has begun ends in the language that it began in. */
  language = language();
  private waiting = new Map<Topic, Speech>();
  private topic: Topic | null = null;
  private timer = 0;

  setVolume(volume: number): void {
    this.volume = volume;
    if (volume > 0) return;
    hush();
    this.status.change({ aloud: false });
  }

  /** Takes the place of whatever waits on that topic. */
  say(topic: Topic, speech: Speech): void {
    this.waiting.set(topic, speech);
    if (!this.topic && !this.timer) this.after(BREATH_MS, () => this.next());
  }

  /** Drops the topic, even in mid-sentence. */
  drop(topic: Topic): void {
    this.waiting.delete(topic);
    if (this.topic !== topic) return;
    hush();
    this.topic = null;
    sound.change({ herald: "" });
    this.after(BREATH_MS, () => this.next());
  }

  dropAll(): void {
    this.waiting.clear();
    if (this.topic) this.drop(this.topic);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = 0;
      then();
    }, ms);
  }

  private next(): void {
    const [first] = this.waiting;
    this.topic = first?.[0] ?? null;
    if (!first) {
      sound.change({ herald: "" });
      return this.status.change({ aloud: false });
    }
    const [topic, speech] = first;
    this.waiting.delete(topic);
    this.read(inLanguage(this.language, speech.lines), this.language, !speech.uncaptioned);
  }

  private read([line, ...rest]: string[], tag: string, captioned: boolean): void {
    if (line === undefined) return this.next();
    const [began, usual] = [performance.now(), BASE_MS + MS_A_LETTER * readingLength(line)];
    const goOn = () => {
      hush();
      this.read(rest, tag, captioned);
    };
    // The caption stays long enough to be read, however soon the voice ends or fails.
    const onEnd = (spoken: boolean) => this.after(began + usual * (spoken ? 0.7 : 1) - performance.now(), goOn);
    sound.change({ herald: captioned ? line : "" });
    const aloud = this.volume > 0 && speak(line, tag, this.volume, onEnd);
    this.status.change({ aloud });
    this.after(aloud ? usual * PATIENCE : usual, goOn);
  }
}
