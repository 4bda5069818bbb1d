/** The four cards. Their texts are of a length, so that a glance from across the room cannot tell them apart. */
import type { Suit } from "../../shared/art";
import { PlayingCard } from "../../shared/card";
import { rankLetter } from "../../shared/card-names";
import { house } from "../../shared/house";
import { msg, plural, t } from "../../shared/i18n";
import { Portrait } from "./portraits";
import type { Role, Team } from "./wire";

export const ROLES: Record<Role, { team: Team; suit: Suit; rank?: string }> = {
  assassin: { team: "black", suit: "spades", rank: "A" },
  magistrate: { team: "red", suit: "hearts", rank: "J" },
  black_noble: { team: "black", suit: "spades" },
  red_noble: { team: "red", suit: "hearts" },
};

/** English only. Word these with `countedFaces`. */
export const FACES: Record<Role, [one: string, many: string]> = {
  assassin: ["ace of spades", "aces of spades"],
  magistrate: ["jack of hearts", "jacks of hearts"],
  black_noble: ["low spade", "low spades"],
  red_noble: ["low heart", "low hearts"],
};

const NAMES = {
  // Translators: heads a secret card. Keep the four cards' names close in length, and to 16 letters.
  assassin: msg("Assassin"),
  // Translators: heads a secret card. Keep the four cards' names close in length, and to 16 letters.
  magistrate: msg("Magistrate"),
  // Translators: heads a secret card. Black is the team. Keep the four cards' names close in length, and to 16 letters.
  black_noble: msg("Black noble"),
  // Translators: heads a secret card. Red is the team. Keep the four cards' names close in length, and to 16 letters.
  red_noble: msg("Red noble"),
};
const PLURALS = {
  assassin: msg("Assassins"),
  magistrate: msg("Magistrates"),
  black_noble: msg("Black nobles"),
  red_noble: msg("Red nobles"),
};
const GOALS = {
  // Translators: on a secret card. The two "You win if" lines must be of equal length, to within a fifth.
  black: msg("You win if every magistrate is dead by midnight."),
  // Translators: on a secret card. The two "You win if" lines must be of equal length, to within a fifth.
  red: msg("You win if the assassins fall or midnight comes."),
};
const POWERS = {
  // Translators: on a secret card. All the "You may" lines must be of equal length, to within a fifth.
  back: msg("You may kill: squeeze a lower back, unseen, and stroll away."),
  // Translators: on a secret card. All the "You may" lines must be of equal length, to within a fifth.
  shoulder: msg("You may kill: tap a shoulder twice, unseen, and stroll away."),
  // Translators: on a secret card. All the "You may" lines must be of equal length, to within a fifth.
  whisper: msg("You may kill: whisper “goodnight”, unseen, and stroll away."),
  // Translators: on a secret card. All the "You may" lines must be of equal length, to within a fifth.
  wrist: msg("You may arrest: lift a wrist and shout, but it exposes you."),
  // Translators: on a secret card. All the "You may" lines must be of equal length, to within a fifth.
  point: msg("You may arrest: point at them and shout, but it exposes you."),
  // Translators: on a secret card. All the "You may" lines must be of equal length, to within a fifth.
  noble: msg("You may bluff and watch. Once you wear a feather, arrest."),
};

/** With the party's choice of touch. These stand alone: a sentence about a role needs a message for each role. */
export function roleWords(role: Role): Record<"name" | "plural" | "goal" | "power", string> {
  const arrest = house.touch === "back" ? "wrist" : "point";
  return {
    name: t(NAMES[role]),
    plural: t(PLURALS[role]),
    goal: t(GOALS[ROLES[role].team]),
    power: t(POWERS[role === "assassin" ? house.touch : role === "magistrate" ? arrest : "noble"]),
  };
}

/** Such as "2 aces of spades": a role's cards as they are found in a real pack. */
export function countedFaces(role: Role, count: number): string {
  const faces = {
    assassin: plural("{count} ace of spades", "{count} aces of spades"),
    magistrate: plural("{count} jack of hearts", "{count} jacks of hearts"),
    black_noble: plural("{count} low spade", "{count} low spades"),
    red_noble: plural("{count} low heart", "{count} low hearts"),
  };
  return t(faces[role], { count });
}

/** A null role is a face-down card. `dark` is for one that is still a secret. On paper, aces and jacks stand out. */
export function RoleCard({ role, dark, class: extra }: { role: Role | null; dark?: boolean; class?: string }) {
  if (!role) return <PlayingCard look="back" class={extra} />;
  const { rank, suit } = ROLES[role];
  const { name } = roleWords(role);
  const portrait = <Portrait role={role} heavy={!dark && !!rank} />;
  const look = dark ? "dark" : "paper";
  return (
    <PlayingCard rank={rank && rankLetter(rank)} {...{ suit, look }} label={name} class={extra} portrait={portrait} />
  );
}
