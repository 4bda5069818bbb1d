/** The table: the card in play, the board, and the choice if it is the reader's. */

import { useRef } from "preact/hooks";
import { t } from "../../shared/i18n";
import { useKeyboardPlace } from "../../shared/keyboard";
import { Prompt } from "../../shared/prompt";
import { listed, sentences } from "../../shared/words";
import type { BoardProps } from "../contract";
import { Board, type Mark } from "./board";
import { type Button, useChooser } from "./chooser";
import { Drawn, Players } from "./drawn";
import { NEAREST_SIDE } from "./geometry";
import { GlassIcon } from "./glass";
import { sentence } from "./log";
import { onShow } from "./replay";
import type { GameEvent, MarbleView, TurnView, Wire } from "./wire";
import { holeName, type NameOf, powerOf, whyNoMove, youDrew } from "./words";

function forcedMarks(turn: TurnView | null, marbles: MarbleView[]): Mark[] {
  if (turn?.play !== "forced") return [];
  return turn.routes.map(({ marble, to, path }) => ({
    kind: "forced",
    marble,
    hole: to,
    trail: [marbles[marble]?.hole ?? to, ...path],
  }));
}

function commentary(turn: TurnView | null, showing: GameEvent | null, nameOf: NameOf): string {
  if (showing?.kind === "kill") return sentence(showing, nameOf);
  if (showing?.kind === "cut") return t("The highest cut goes first.");
  if (showing || !turn) return "";
  if (turn.play === "no_move") return sentences(t("No move."), whyNoMove(turn));
  return turn.play === "forced" ? t("Only one move, so it plays itself.") : "";
}

function Buttons({ buttons, busy }: { buttons: Button[]; busy: boolean }) {
  const group = useKeyboardPlace<HTMLDivElement>(["button"]);
  return (
    <div ref={group} class="mb-buttons" role="group" aria-label={t("Your choices")}>
      {buttons.map(({ kind, badge, side, text, spoken, press }) => (
        <button
          key={`${kind} ${badge} ${text} ${spoken}`}
          class={`mb-choose-${kind} ${kind === "confirm" ? "primary" : ""}`}
          aria-disabled={busy}
          onClick={() => busy || press()}
        >
          {side !== undefined && <GlassIcon side={side} />}
          {badge && <b class="mb-badge">{badge}</b>}
          {text && <span>{text}</span>}
          {spoken && <span class="spoken">{spoken}</span>}
        </button>
      ))}
    </div>
  );
}

export function Play(props: BoardProps<Wire>) {
  const { public: view, seat, names, labels, surface, send, busy } = props;
  const nameOf: NameOf = (number) => names[number] ?? "";
  const sides = view.players.map(({ side }) => side);
  // A shared device changes seat with every turn, and its board should not spin.
  const nearest = useRef(seat);
  nearest.current ??= seat;
  const layout = { sides, quarters: NEAREST_SIDE - (sides[nearest.current ?? 0] ?? 0) };

  const { showing } = props.replay;
  const { marbles, cause, glideMs } = onShow(props);
  const { turn } = view;
  const chooser = useChooser({ turn, actions: showing ? [] : props.actions, marbles, layout, nameOf, send });

  let marks = chooser?.marks ?? (showing ? [] : forcedMarks(turn, marbles));
  if (showing?.kind === "kill") marks = [{ kind: "kill", marble: showing.marble, hole: showing.from }];
  const standing = names.map((name, owner) => {
    const theirs = view.marbles.filter((marble) => marble.seat === owner);
    const places = theirs.map(({ hole, ready }) =>
      ready ? t("{place} on the fast track", { place: holeName(hole) }) : holeName(hole),
    );
    return t("{name}: {places}.", { name, places: listed(places, "commas") });
  });
  const labelOf: NameOf = (number) => labels[number] ?? "";
  const reader = seat === null || props.shared || view.seats[seat]?.bot ? null : seat;

  return (
    <div class={`mb-table mb-${surface}`} data-draw={turn?.draw}>
      <div class="mb-card">
        <Drawn view={view} nameOf={labelOf} showing={cause} reader={reader} />
      </div>
      <Board
        {...{ layout, marks, glideMs }}
        marbles={chooser?.marbles ?? marbles}
        label={sentences(t("The board."), ...standing)}
        onTap={busy ? undefined : chooser?.tap}
      />
      <Prompt label={t("This turn")} class={`${turn ? "mb-controls" : ""} ${chooser ? "" : "at-rest"}`}>
        <p
          class={chooser || showing?.kind === "kill" ? "mb-prompt table-prompt lit" : "mb-prompt table-prompt"}
          aria-hidden="true"
        >
          {chooser?.prompt ?? commentary(turn, showing, nameOf)}
        </p>
        {/* The room's log tells of every card, so only the reader's own choice is spoken here. */}
        <p class="spoken" aria-live="polite">
          {chooser && turn && sentences(youDrew(turn.card), powerOf(turn.card))}
        </p>
        <p class="spoken" aria-live="polite">
          {chooser?.prompt}
        </p>
        {surface === "phone" && <Buttons buttons={chooser?.buttons ?? []} busy={busy} />}
      </Prompt>
      <Players
        view={view}
        marbles={marbles}
        nameOf={labelOf}
        playing={cause && "seat" in cause ? cause.seat : turn?.seat}
      />
    </div>
  );
}
