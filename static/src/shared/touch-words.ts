import { house } from "./house";
import { t } from "./i18n";
import type { PartyView } from "./wire";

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
