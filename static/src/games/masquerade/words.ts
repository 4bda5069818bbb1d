/** The masquerade's sentences, the same on every screen. Guests meet two names for times: the opening, and midnight. */
import { type Message, msg, plural, t } from "../../shared/i18n";
import { asSentence, listed, type NameOf, sentences } from "../../shared/words";
import type { ArrestEntry, Award, Ball, BoardEntry, EntryView, Result, VoidEntry } from "./wire";

type Words = [headline: string, outcome: string];

/** Whom an entry concerns, starting with whoever it happened to. With real cards that is nobody. */
export function playersIn(entry: EntryView): string[] {
  switch (entry.kind) {
    case "void":
      return entry.voided.reduce<string[]>((all, gone) => all.concat(gone.players), []);
    case "kill":
      return [entry.victim];
    case "arrest":
      return entry.by ? [entry.target, entry.by] : [entry.target];
    case "first_kill":
    case "board":
      return [];
    default:
      return [entry.player];
  }
}

function undoWords(entry: VoidEntry, nameOf: NameOf): Words {
  const named = (ids: string[]) => ({ names: listed(ids.map(nameOf)), count: ids.length });
  const headline = t(plural("The host undid {count} entry", "The host undid {count} entries"), {
    count: entry.voided.length,
  });
  const concerned = [...new Set(playersIn(entry))];
  if (!concerned.length) return [headline, t("The board and the clock follow.")];
  const [only, more] = entry.voided;
  const name = nameOf(only?.players[0] ?? "");
  const what =
    !more && only?.kind === "kill"
      ? t("{name} was not killed.", { name })
      : !more && only?.kind === "arrest"
        ? t("{name} was not arrested.", { name })
        : t("It concerned {names}.", named(concerned));
  const seen = entry.seen.length
    ? t(plural("{names}'s card had been seen.", "The cards of {names} had been seen."), named(entry.seen))
    : t("No card had been seen.");
  return [headline, sentences(what, seen, entry.back.length > 0 && t("In again: {names}.", named(entry.back)))];
}

const FATES = {
  guard: msg("No assassin! {name} is now a guard."),
  masked: msg("No assassin! {name} stays in."),
  out: msg("No assassin! {name} is out."),
};
const FATES_OF_BOTH = {
  guard: msg("No assassin! {name} is now a guard, and {arrester} is out."),
  masked: msg("No assassin! {name} stays in, and {arrester} is out."),
  out: msg("No assassin! {name} is out, and {arrester} is out."),
};

function arrestWords(entry: ArrestEntry, nameOf: NameOf): Words {
  const name = nameOf(entry.target);
  const arrester = entry.by && nameOf(entry.by);
  const headline = arrester ? t("{arrester} arrested {name}", { arrester, name }) : t("{name} was arrested", { name });
  if (entry.card) return [headline, t("An assassin, caught and out!")];
  const punished = arrester && entry.by_was === "guard" && entry.by_now === "out";
  return [headline, punished ? t(FATES_OF_BOTH[entry.now], { name, arrester }) : t(FATES[entry.now], { name })];
}

/** For an arrest whose card has gone: a guard has been named for it since, or has said “Not me”. */
export function arresterWords(entry: ArrestEntry, guard: string, nameOf: NameOf): Words {
  const [name, target] = [nameOf(guard), nameOf(entry.target)];
  if (entry.by !== guard) {
    return [t("{name} did not arrest {target}", { name, target }), t("That arrest no longer counts against them.")];
  }
  // Translators: "They" is the one guest who is named in the headline above this.
  if (entry.card) return [t("{name} made the catch", { name }), t("They arrested {target}, an assassin.", { target })];
  // Translators: "They" is the one guest who is named in the headline above this.
  return [t("{name} is out", { name }), t("They arrested {target}, who was no assassin.", { target })];
}

const ON_BOARD = {
  // Translators: "They" is the one guest who is named in the headline above this.
  assassin: msg("They were an assassin, and are out."),
  // Translators: "They" is the one guest who is named in the headline above this.
  magistrate: msg("They were a magistrate, and are out."),
  // Translators: "They" is the one guest who is named in the headline above this.
  black_noble: msg("They were a black noble, and are out."),
  // Translators: "They" is the one guest who is named in the headline above this.
  red_noble: msg("They were a red noble, and are out."),
};

function boardHeadline({ card, how }: BoardEntry): string {
  if (card === "assassin") return t(how === "killed" ? "An assassin was killed" : "An assassin was arrested");
  return t(how === "killed" ? "A magistrate was killed" : "A magistrate was arrested");
}

/** What happened, and what came of it. The headline has no full stop: `asSentence` gives it one. */
export function entryWords(entry: EntryView, nameOf: NameOf): Words {
  switch (entry.kind) {
    case "kill":
      return [
        t("{name} was killed", { name: nameOf(entry.victim) }),
        t(
          entry.card
            ? ON_BOARD[entry.card]
            : entry.now === "guard"
              ? msg("A noble, who rises as a guard.")
              : msg("A guard, now out."),
        ),
      ];
    case "arrest":
      return arrestWords(entry, nameOf);
    case "leave":
      return [
        t("{name} left the ball", { name: nameOf(entry.player) }),
        // Translators: "They" is the one guest who is named in the headline above this.
        entry.card ? t(ON_BOARD[entry.card]) : t("They are out."),
      ];
    case "admit":
      // Translators: about one guest.
      return [t("{name} arrived late", { name: nameOf(entry.player) }), t("They join as a noble, on a secret team.")];
    case "show_card":
      return [t("{name} showed their card", { name: nameOf(entry.player) }), t("It stays on show.")];
    case "first_kill":
      return [t("The first kill"), t("The clock runs to midnight.")];
    case "board":
      return [boardHeadline(entry), t("Their card goes on the board.")];
    case "void":
      return undoWords(entry, nameOf);
  }
}

export function entryText(entry: EntryView, nameOf: NameOf): string {
  const [headline, outcome] = entryWords(entry, nameOf);
  return sentences(asSentence(headline), outcome);
}

export function resultWords(result: Result): [headline: string, why: string] {
  const why = {
    magistrates_dead: msg("Every magistrate is dead."),
    assassins_gone: msg("Every assassin is arrested or dead."),
    midnight: msg("Midnight struck, and a magistrate still stands."),
    forfeit: msg("The assassins made no first kill in the opening."),
  };
  // Translators: Red and Black are the two teams.
  return [t(result.winner === "red" ? "Red wins" : "Black wins"), t(why[result.reason])];
}

/** What the clock is counting. */
export function phaseTitle(ball: Ball): string {
  if (ball.paused) return t("Paused");
  const titles = {
    dealt: msg("Cards are dealt"),
    // Translators: the first minutes of a round, in which the assassins must strike.
    opening: msg("The opening"),
    window: msg("The opening is ending"),
    ball: msg("Until midnight"),
    grace: msg("Is anyone dying?"),
    decided: msg("The ball is over"),
    // Translators: the round is over, and everyone's card is known.
    unmasked: msg("Unmasked"),
    abandoned: msg("Round abandoned"),
  };
  return t(titles[ball.phase]);
}

/** The same, with what the assassins must do, in one line for beside the time. */
export function phaseText(ball: Ball): string {
  if (!ball.paused && ball.phase === "opening") return t("The opening: a first kill is due");
  return !ball.paused && ball.phase === "window" ? t("The opening is ending: kill now!") : phaseTitle(ball);
}

export function awardWords({ kind, count }: Award): [title: string, why: string] {
  const words: Record<Award["kind"], [Message, Message<"count">]> = {
    sharpest_eye: [msg("The Sharpest Eye"), plural("Arrested {count} assassin", "Arrested {count} assassins")],
    own_goal: [
      msg("The Own Goal"),
      plural("Arrested {count} assassin from their own side", "Arrested {count} assassins from their own side"),
    ],
    never_caught: [msg("The Shadow"), msg("Never caught")],
    plain_sight: [msg("Hidden in Plain Sight"), msg("Never exposed as a magistrate")],
    first_to_fall: [msg("First to Fall"), msg("Died before it was fashionable")],
    twice_killed: [msg("The Encore"), msg("Was killed twice in one night")],
    wrong_wrist: [msg("The Wrong Suspect"), plural("Made {count} wrongful arrest", "Made {count} wrongful arrests")],
    deadliest_blade: [msg("The Deadliest Blade"), plural("Owned up to {count} victim", "Owned up to {count} victims")],
    friendly_fire: [
      msg("Friendly Fire"),
      plural("Killed {count} of their own side", "Killed {count} of their own side"),
    ],
    best_death: [msg("The Best Death"), plural("Won {count} vote", "Won {count} votes")],
    sharpest_ghost: [
      msg("The Sharpest Ghost"),
      plural("Guessed {count} assassin from beyond", "Guessed {count} assassins from beyond"),
    ],
  };
  return [t(words[kind][0]), t(words[kind][1], { count })];
}
