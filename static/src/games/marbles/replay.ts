/** Shows new events one step at a time, by winding the latest position back through them. */

import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../../shared/hooks";
import { CONSTANTS } from "./constants";
import type { GameEvent, Hole, MarbleView } from "./wire";

type Logged = GameEvent & { id: number };

const SHOW_MS: Partial<Record<string, number>> = {
  cut: 2400,
  move: CONSTANTS.step_ms,
  kill: CONSTANTS.kill_ms,
  swap: CONSTANTS.swap_ms,
};
// Further behind than this, as after a phone's sleep, the board jumps to the present.
const MAX_BEHIND = 6;

export interface Replay {
  marbles: MarbleView[];
  /** The event on show, or null once the board has caught up. */
  showing: GameEvent | null;
  /** The same, except that for a kill it is the move that made it. */
  cause: GameEvent | null;
  glideMs: number;
}

export function moved(marbles: MarbleView[], marble: number, hole: Hole): MarbleView[] {
  return marbles.map((each, index) => (index === marble ? { ...each, hole, ready: false } : each));
}

function undo(marbles: MarbleView[], event: GameEvent): MarbleView[] {
  if (event.kind === "move" || event.kind === "kill") return moved(marbles, event.marble, event.from);
  if (event.kind !== "swap") return marbles;
  return event.marbles.reduce((board, marble, side) => moved(board, marble, event.from[side] ?? "home"), marbles);
}

export function useReplay(marbles: MarbleView[], log: Logged[], pace: number): Replay {
  const events = log.filter((event) => SHOW_MS[event.kind]);
  const latest = events[events.length - 1];
  // A table opened at its cut shows the cut. Otherwise there is nothing to catch up on.
  const [shown, setShown] = useState({ id: events[events.length - (latest?.kind === "cut" ? 2 : 1)]?.id, step: 0 });

  const behind = events.slice(events.findIndex(({ id }) => id === shown.id) + 1);
  const still = pace === 0 || prefersStillness();
  const [showing, ...later] = still || behind.length > MAX_BEHIND ? [] : behind;
  const glideMs = (SHOW_MS[showing?.kind ?? "move"] ?? 0) * Math.min(pace, 2);

  const showingId = showing?.id;
  const steps = showing?.kind === "move" ? showing.path.length : 1;
  useEffect(() => {
    if (showingId === undefined) return undefined;
    const next = shown.step + 1 < steps ? { id: shown.id, step: shown.step + 1 } : { id: showingId, step: 0 };
    const timer = setTimeout(() => setShown(next), glideMs);
    return () => clearTimeout(timer);
  }, [showingId, steps, shown, glideMs]);

  const latestId = latest?.id;
  useEffect(() => {
    if (showingId === undefined && shown.id !== latestId) setShown({ id: latestId, step: 0 });
  }, [showingId, latestId, shown]);

  let board = later.reduceRight(undo, marbles);
  if (showing?.kind === "move") board = moved(board, showing.marble, showing.path[shown.step] ?? showing.from);
  const played = events.slice(0, showing ? events.indexOf(showing) + 1 : 0).filter(({ kind }) => kind !== "kill");
  return { marbles: board, showing: showing ?? null, cause: played.pop() ?? null, glideMs };
}
