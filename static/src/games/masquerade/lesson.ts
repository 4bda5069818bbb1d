/** The lesson before the first round. The TV and the phones draw each step, and the host reads its lines aloud. */
import { house } from "../../shared/house";
import { touchWords } from "../../shared/touch-words";
import { type Message, msg, t } from "../../shared/i18n";
import { sentences } from "../../shared/words";

export type StepId = "teams" | "touch" | "count" | "guards" | "arrest" | "report" | "clock" | "tactics" | "masks";

interface Step {
  id: StepId;
  title: string;
  say: string;
}

/** The words are made as they are read, as the language, the touch or the family setting can change in mid-lesson. */
function step(id: StepId, title: Message, lines: () => string): Step {
  return {
    id,
    get title() {
      return t(title);
    },
    get say() {
      return lines();
    },
  };
}

export const LESSON: Step[] = [
  step("teams", msg("Two secret teams"), () =>
    t(
      "You each get one secret card. Black wins by killing every magistrate before midnight. Red wins by catching every assassin, or by lasting until midnight. Nobody knows anyone else's card, not even the assassins.",
    ),
  ),
  step("touch", msg("First, agree on the signs"), () =>
    sentences(
      touchWords().kill,
      touchWords().arrest,
      t("If you would like other signs, tell me, now or in private. You need give no reason."),
    ),
  ),
  step("count", msg("Count to ten"), () =>
    t(
      "Only an assassin kills, and nobody may fake it. If you get the sign, carry on and count to ten in silence. All ten, or you give the assassin away. Then die as grandly as you can. Assassins: wait until your victim is feathered or out.",
    ),
  ),
  step("guards", msg("Nobles rise as guards"), () =>
    t(
      "A noble who is killed comes back as a guard: put on a feather, and keep your secret team. Anyone else who is killed is out. If you are out, you still win with your team.",
    ),
  ),
  step("arrest", msg("Making an arrest"), () =>
    t(
      "Guards and magistrates arrest, and their target must show their card. An assassin is out. Any other card, and the guard who arrested is out. A magistrate stays in, but is now known to all. The next arrest can follow at once.",
    ),
  ),
  step("report", msg("If it happens to you"), () =>
    house.teachesRealCards
      ? t(
          "Arrested? Lift your card high, for all to see. A noble who is killed or arrested takes a feather. If you are out with an ace or a jack, bring it to me for the board. And tell me of the first kill, as it starts the clock.",
        )
      : t(
          "Killed? Hold “I was killed” on your phone. Arrested? Hold “I was arrested”, and lift your phone high. Afterwards, pick the guard who did it, or they tap “That was me”. Someone with no feather is never named.",
        ),
  ),
  step("clock", msg("The opening, and midnight"), () =>
    t(
      "If we play with the opening, the assassins must make a first kill before it ends, or Red wins. Then the clock runs to midnight. Once midnight strikes, no new sign counts. If you were already counting to ten, you still die.",
    ),
  ),
  step("tactics", msg("How to win"), () =>
    t(
      "Assassins: work in a crowd, and do not wait too long. Black nobles: look guilty, and draw the guards. Magistrates: blend in. Red nobles: pose as a magistrate, and notice who comes for you.",
    ),
  ),
  step("masks", msg("Say anything. Show nothing."), () =>
    sentences(
      t(
        "Lie, boast, act, put on an accent: you may claim to be anyone. But never show your card by choice. Your mask must block your view to the sides, so none on sticks.",
      ),
      house.teachesRealCards
        ? t("If you need me, come and find me.")
        : t("If you need me, come and find me, or tap Help on your phone."),
      t("Masks on!"),
    ),
  ),
];

/** The server takes any step, and one past the end is the last. */
export function stepAt(wanted: number): Step & { place: number } {
  const place = Math.min(wanted, LESSON.length - 1);
  return { ...(LESSON[place] as Step), place };
}
