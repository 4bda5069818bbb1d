/** The four cards. Their texts are of a length, so that a glance from across the room cannot tell them apart. */
import type { Suit } from "../../shared/art";
import { PlayingCard } from "../../shared/card";
import type { Role, Team } from "./wire";

interface RoleInfo {
  name: string;
  /** As in "Ana was an assassin". */
  a: string;
  team: Team;
  suit: Suit;
  rank?: string;
  goal: string;
  power: string;
}

const BLACK_GOAL = "You win if every magistrate is dead by midnight.";
const RED_GOAL = "You win if the assassins fall or midnight comes.";

export const ROLES: Record<Role, RoleInfo> = {
  assassin: {
    name: "Assassin",
    a: "an assassin",
    team: "black",
    suit: "spades",
    rank: "A",
    goal: BLACK_GOAL,
    power: "You may kill: squeeze a lower back, unseen, and stroll away.",
  },
  magistrate: {
    name: "Magistrate",
    a: "a magistrate",
    team: "red",
    suit: "hearts",
    rank: "J",
    goal: RED_GOAL,
    power: "You may arrest: lift a wrist and shout, but it unmasks you.",
  },
  black_noble: {
    name: "Black noble",
    a: "a black noble",
    team: "black",
    suit: "spades",
    goal: BLACK_GOAL,
    power: "You may bluff and watch. Once you wear a feather, arrest.",
  },
  red_noble: {
    name: "Red noble",
    a: "a red noble",
    team: "red",
    suit: "hearts",
    goal: RED_GOAL,
    power: "You may bluff and watch. Once you wear a feather, arrest.",
  },
};

/** A null role is a face-down card. `dark` is for a card that is still a secret. */
export function RoleCard({ role, dark, class: extra }: { role: Role | null; dark?: boolean; class?: string }) {
  if (!role) return <PlayingCard look="back" class={extra} />;
  const { name, rank, suit } = ROLES[role];
  return <PlayingCard label={name} rank={rank} suit={suit} look={dark ? "dark" : "paper"} class={extra} />;
}
