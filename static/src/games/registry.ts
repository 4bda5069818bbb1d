import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { root } from "../shared/api";
import { config } from "../shared/config";
import type { ConsoleProps } from "../shared/console/parts";
import { type Message, msg, t } from "../shared/i18n";
import { withWords } from "../shared/language";
import type { GameListing, Level, TableSummary } from "../shared/wire";
import type { GameModule } from "./contract";

/** What the pages know of a table game before its code is loaded. */
interface Entry {
  title: Message;
  blurb: Message;
  /** About how long it takes, which grows with the number of players. */
  minutes: [least: number, most?: number];
  /** The levels at which its bots play differently, if not all. */
  levels?: Level[];
  /** The seats of each team, if it has the option `teams`. */
  teams?: number[][];
  /** Its panel in the host's console. */
  consolePanel?(): Promise<{ default: ComponentType<ConsoleProps> }>;
}

// prettier-ignore
const ENTRIES: Record<string, Entry> = {
  // Translators: a game's name and its blurb. E is for Emperor.
  "e-card": { title: msg("E-Card"), blurb: msg("A quick duel of nerve and bluff."), minutes: [5], levels: ["normal"] },
  "royal-family": { title: msg("Royal Family"), blurb: msg("Wall your castle and raid theirs."), minutes: [20] },
  // Translators: the name and the blurb of a board game like Ludo.
  "marbles": { title: msg("Marbles"), blurb: msg("Race round, and send the others home."), minutes: [10, 25], teams: [[0, 2], [1, 3]] },
  // Translators: a game's name and its blurb. The name is a pun on dressing up, being punched and a deck of cards.
  "get-decked": { title: msg("Get Decked"), blurb: msg("Get dressed. Pick a fight."), minutes: [15, 30], levels: ["easy", "normal"], consolePanel: () => import("./get-decked/console-panel") },
};

export type GameInfo = GameListing & Omit<Entry, "title" | "blurb"> & { blurb: string };

/** The title and the blurb are worded each time that they are read, so a copy of one of these would go stale. */
export const GAMES = config.games
  .filter(({ id }) => id in ENTRIES)
  .map((listing) => {
    const entry = ENTRIES[listing.id] as Entry;
    const words = { title: { get: () => t(entry.title) }, blurb: { get: () => t(entry.blurb) } };
    return Object.defineProperties<object>({ ...listing, ...entry }, words) as GameInfo;
  });

export function infoOf(game: string): GameInfo | undefined {
  return GAMES.find((info) => info.id === game);
}

export function titleOf(game: string): string {
  return infoOf(game)?.title ?? game;
}

/** The address of the game's `picture.svg`. */
export function pictureOf(game: string): string {
  return `${root}static/games/${game}/picture.svg`;
}

/** The seats of each team, or null if everyone at this table plays alone. */
export function teamsAt(game: string, table: TableSummary): number[][] | null {
  return (table.options.teams === true && infoOf(game)?.teams) || null;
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
    Promise.all([withWords(import(`./${game}/index.tsx`) as Promise<{ default: GameModule }>), loadStyle(game)]).then(
      ([module]) => {
        loaded.set(game, module.default);
        setFailed({ game: null });
      },
      () => setFailed({ game }),
    );
  }, [game]);
  return loaded.get(game) ?? (failed.game === game ? "failed" : null);
}
