/**
 * The party's settings that words and lists follow on every screen. `live.ts` sets them before the page is drawn
 * again, so a component reads them without having them passed down.
 */
import { config } from "./config";
import { t } from "./i18n";
import type { PartyView } from "./wire";

export const house: Pick<PartyView, "touch" | "family" | "badges"> & { teachesRealCards: boolean } = {
  touch: "back",
  family: false,
  badges: {},
  teachesRealCards: false,
};

const HARSH = new RegExp(`\\b(${Object.keys(config.gentler).join("|")})\\b`, "gi");

/** One of our own sentences, in gentler words at a family party. Never pass it a name: use `say`. */
export function soften(text: string): string {
  if (!house.family) return text;
  return text.replace(HARSH, (found) => {
    const word = config.gentler[found.toLowerCase()] ?? found;
    return /^[A-Z]/.test(found) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  });
}

/** The same for a template, as in say`${name} was killed`. What goes into its gaps is left alone. */
export function say(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return parts.map((part, place) => soften(part) + (values[place] ?? "")).join("");
}

export const TOUCHES: PartyView["touch"][] = ["back", "shoulder", "whisper"];

/** The name of a touch and the sentences about it. By default, the one that the party has chosen. */
export function touchWords(touch = house.touch): Record<"name" | "kill" | "arrest", string> {
  if (touch === "back") {
    return {
      name: t("Lower back"),
      kill: t("An assassin kills by secretly squeezing your lower back."),
      arrest: t("A guard or a magistrate arrests by lifting your wrist and shouting “Assassin!”"),
    };
  }
  const arrest = t("A guard or a magistrate arrests by pointing at you and shouting “Assassin!”");
  return touch === "shoulder"
    ? { name: t("Shoulder"), kill: t("An assassin kills by secretly tapping your shoulder twice."), arrest }
    : {
        name: t("A whisper"),
        kill: t("An assassin kills by coming close to whisper “goodnight” in your ear."),
        arrest,
      };
}
