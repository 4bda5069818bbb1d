/** Shows new events one step at a time, by winding the latest position back through them. */

import { t } from "../../shared/i18n";
import type { Animation, BoardProps } from "../contract";
import { CONSTANTS } from "./constants";
import type { GameEvent, Hole, MarbleView, Wire } from "./wire";

const SHOW_MS: Partial<Record<string, number>> = {
  cut: 2400,
  move: CONSTANTS.step_ms,
  kill: CONSTANTS.kill_ms,
  swap: CONSTANTS.swap_ms,
};

const stepMs = (kind: string, pace: number) => (SHOW_MS[kind] ?? 0) * Math.min(pace, 2);

export const animation: Animation<GameEvent> = {
  timing: (event, pace) =>
    SHOW_MS[event.kind] ? { steps: event.kind === "move" ? event.path.length : 1, ms: stepMs(event.kind, pace) } : null,
  caption: (event, names) =>
    event.kind === "cut" ? t("Cutting the cards…") : t("{name} is moving…", { name: names[event.seat] ?? "" }),
  opening: "cut",
};

export interface OnShow {
  marbles: MarbleView[];
  /** The event on show, except that for a kill it is the move that made it. */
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

export function onShow({ public: view, replay: { showing, step, later } }: BoardProps<Wire>): OnShow {
  let marbles = later.reduceRight(undo, view.marbles);
  if (showing?.kind === "move") marbles = moved(marbles, showing.marble, showing.path[step] ?? showing.from);
  const played = view.log.filter(({ id, kind }) => showing && id <= showing.id && SHOW_MS[kind] && kind !== "kill");
  return { marbles, cause: played.pop() ?? null, glideMs: stepMs(showing?.kind ?? "move", view.options.pace) };
}
