/** Text that is read out, or read from across the room. */
import { locale } from "../i18n";

const IDEOGRAPHS = /[\u3040-\u30ff\u3400-\u9fff]/g;
// One takes about as long to say or to read as this many letters.
const LETTERS_AN_IDEOGRAPH = 4;

export function ideographsIn(text: string): number {
  return text.match(IDEOGRAPHS)?.length ?? 0;
}

/** In letters, for timing. */
export function readingLength(text: string): number {
  return text.length + (LETTERS_AN_IDEOGRAPH - 1) * ideographsIn(text);
}

/** The server's "21:30", as the language writes it. */
export function timeOfDay(time: string): string {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return new Date(2000, 0, 1, hours, minutes).toLocaleTimeString(locale(), { hour: "2-digit", minute: "2-digit" });
}
