import { useEffect, useState } from "preact/hooks";
import { root } from "../shared/api";
import type { Suit } from "../shared/art";
import type { GameModule } from "./contract";

export interface GameInfo {
  id: string;
  title: string;
  blurb: string;
  seats: number[];
  /** The card that stands for it in the games room. */
  emblem: [rank: string, suit: Suit];
}

export const GAMES: GameInfo[] = [
  { id: "e-card", title: "E-Card", blurb: "A quick duel of nerve and bluff.", seats: [2], emblem: ["E", "diamonds"] },
  {
    id: "royal-family",
    title: "Royal Family",
    blurb: "Wall your castle and raid theirs.",
    seats: [2],
    emblem: ["K", "spades"],
  },
  {
    id: "marbles",
    title: "Marbles",
    blurb: "Race round, and send the others home.",
    seats: [2, 3, 4],
    emblem: ["7", "hearts"],
  },
  {
    id: "get-decked",
    title: "Get Decked",
    blurb: "Get dressed. Pick a fight.",
    seats: [2, 3, 4],
    emblem: ["G", "clubs"],
  },
];

export function titleOf(game: string): string {
  return GAMES.find((info) => info.id === game)?.title ?? "The masquerade";
}

const loaded = new Map<string, GameModule>();

/** Loads a game's style sheet, once. */
export function loadStyle(game: string): Promise<unknown> {
  const href = `${root}static/games/${game}.css`;
  if (Array.from(document.styleSheets).some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve });
    link.onerror = () => {
      link.remove();
      reject(new Error(href));
    };
    document.head.appendChild(link);
  });
}

/** A game's code and style, fetched when it is first opened. Null until then. */
export function useGame(game: string): GameModule | "failed" | null {
  const [failed, setFailed] = useState<{ game: string | null }>({ game: null });
  useEffect(() => {
    if (loaded.has(game)) return;
    Promise.all([import(`./${game}/index.tsx`) as Promise<{ default: GameModule }>, loadStyle(game)]).then(
      ([module]) => {
        loaded.set(game, module.default);
        setFailed({ game: null });
      },
      () => setFailed({ game }),
    );
  }, [game]);
  return loaded.get(game) ?? (failed.game === game ? "failed" : null);
}
