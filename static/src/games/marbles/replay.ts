/** Shows new events one step at a time, by winding the latest position back through them. */

import { useEffect, useState } from "preact/hooks";

import { prefersStillness } from "../../shared/hooks";
import type { Hole, Marble, MarblesEvent } from "./types";

type Logged = MarblesEvent & { id: number };

// The server waits this long for each before it plays the next card: see turns.py.
const SHOW_MS: Partial<Record<string, number>> = { cut: 2400, move: 150, kill: 700, swap: 700 };
// Further behind than this, as after a phone's sleep, the board jumps to the present.
const MAX_BEHIND = 6;

export interface Replay {
  marbles: Marble[];
  /** The event on show, or null once the board has caught up. */
  showing: MarblesEvent | null;
  /** The same, except that for a kill it is the move that made it. */
  cause: MarblesEvent | null;
  glideMs: number;
}

export function moved(marbles: Marble[], marble: number, hole: Hole): Marble[] {
  return marbles.map((each, index) => (index === marble ? { ...each, hole, ready: false } : each));
}

function undo(marbles: Marble[], event: MarblesEvent): Marble[] {
  if (event.kind === "move" || event.kind === "kill") return moved(marbles, event.marble, event.from);
  if (event.kind !== "swap") return marbles;
  return moved(moved(marbles, event.marbles[0], event.from[0]), event.marbles[1], event.from[1]);
}

export function useReplay(marbles: Marble[], log: Logged[], pace: number): Replay {
  const events = log.filter((event) => SHOW_MS[event.kind]);
  const latest = events[events.length - 1];
  // A table opened at its cut shows the cut. Otherwise there is nothing to catch up on.
  const [shown, setShown] = useState({ id: events[events.length - (latest?.kind === "cut" ? 2 : 1)]?.id, step: 0 });

  const behind = events.slice(events.findIndex(({ id }) => id === shown.id) + 1);
  const still = pace === 0 || prefersStillness();
  const [showing, ...later] = still || behind.length > MAX_BEHIND ? [] : behind;
  const glideMs = (SHOW_MS[showing?.kind ?? "move"] ?? 0) * Math.min(pace, 2);

  useEffect(() => {
    if (!showing) {
      if (shown.id !== latest?.id) setShown({ id: latest?.id, step: 0 });
      return undefined;
    }
    const more = showing.kind === "move" && shown.step + 1 < showing.path.length;
    const next = more ? { id: shown.id, step: shown.step + 1 } : { id: showing.id, step: 0 };
    const timer = setTimeout(() => setShown(next), glideMs);
    return () => clearTimeout(timer);
  }, [showing ? `showing ${showing.id}` : latest?.id, shown]);

  let board = later.reduceRight(undo, marbles);
  if (showing?.kind === "move") board = moved(board, showing.marble, showing.path[shown.step] ?? showing.from);
  const played = events.slice(0, showing ? events.indexOf(showing) + 1 : 0).filter(({ kind }) => kind !== "kill");
  return { marbles: board, showing: showing ?? null, cause: played.pop() ?? null, glideMs };
}
