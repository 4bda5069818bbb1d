/** Under the table: what just happened, the card in hand and what it can do. */
import { useState } from "preact/hooks";
import { suitName } from "../../shared/card-names";
import { worded } from "../../shared/coded";
import { t } from "../../shared/i18n";
import { useKeyboardPlace } from "../../shared/keyboard";
import { Prompt } from "../../shared/prompt";
import { sentences } from "../../shared/words";
import type { BoardProps } from "../contract";
import { Face } from "./cards";
import { TO_FALL } from "./constants";
import { describe } from "./log";
import type { GameEvent, Offer, Wire } from "./wire";
import { cardName, forecast, moveLabel } from "./words";

/** The last turn in words. Draws and flops are left out, as the table already shows them. */
function recap({ public: table, names }: BoardProps<Wire>): string {
  const lines: (string | null)[] = [];
  for (const event of [...table.log].reverse()) {
    if (event.kind === "drew" && lines.length) break;
    if (event.kind !== "drew" && event.kind !== "flop") lines.unshift(describe(event, names));
  }
  return sentences(...lines);
}

function prompt({ public: table, actions, names }: BoardProps<Wire>): string {
  const name = names[table.order[table.turn] ?? 0] ?? "";
  if (!actions.length) {
    if (table.raid) return t("{name} is raiding {suit}…", { name, suit: suitName(table.raid.castle) });
    return table.held
      ? t("{name} holds: {card}", { name, card: cardName(table.held.card) })
      : t("{name} is to draw…", { name });
  }
  if (table.phase === "draw") return t("Take a card from a pile, or draw from the deck.");
  if (table.phase === "sacrifice") return t("An assassin from the deck! It kills one of your own royals.");
  if (table.phase === "raid") return t("Your raiders are inside. Choose one.");
  return actions.some(({ type }) => type !== "field")
    ? t("Use it, or tap a pile to leave it there.")
    : t("Tap a pile to leave it there.");
}

function dungeonNote(event: GameEvent | null | undefined): string {
  return event?.kind === "kidnap" && event.released
    ? t("To pile {pile}: {card}", { card: cardName(event.released), pile: (event.pile ?? 0) + 1 })
    : "";
}

function Choices({ actions, private: advice, send, busy }: BoardProps<Wire>) {
  const [kidnap, setKidnap] = useState<Offer | null>(null);
  const group = useKeyboardPlace<HTMLDivElement>(["button"]);
  const outlook = (move: Offer) => advice?.outlook[actions.indexOf(move)];
  const ways = (victim?: string) => actions.filter((move) => move.type === "kidnap" && move.victim === victim);
  const choice = (label: string, note: string, onClick: () => unknown) => (
    <button key={label + note} aria-disabled={busy} onClick={onClick}>
      {label} {note && <small>{note}</small>}
    </button>
  );
  if (kidnap && kidnap.step === actions[0]?.step) {
    return (
      <div ref={group} class="rf-choices">
        {ways(kidnap.victim).map((move) =>
          choice(
            t("Dungeon of {suit}", { suit: move.castle ? suitName(move.castle) : "" }),
            dungeonNote(outlook(move)),
            () => send(move),
          ),
        )}
        {choice(t("Back"), "", () => setKidnap(null))}
      </div>
    );
  }
  const listed = actions.filter((move) =>
    move.type === "kidnap" ? move === ways(move.victim)[0] : !["draw", "take", "field"].includes(move.type),
  );
  return (
    <div ref={group} class="rf-choices">
      {listed.map((move) =>
        choice(moveLabel(move), forecast(outlook(move)), () =>
          move.type === "kidnap" && ways(move.victim).length > 1 ? setKidnap(move) : send(move),
        ),
      )}
    </div>
  );
}

export function Tray(props: BoardProps<Wire>) {
  const { public: table, private: advice, actions } = props;
  const card = (table.held ?? table.raid)?.card;
  const choosing = actions.length > 0 && table.phase !== "draw";
  const stuck = actions.every(({ type }) => type === "field");
  const blocked = advice?.blocked[0];
  const note = choosing
    ? blocked && (stuck || table.phase === "raid") && worded(blocked.reason_coded)
    : recap(props) || t("Crown a royal of your colour, then raid their castle to {goal} damage.", { goal: TO_FALL });
  return (
    <Prompt
      label={t("This turn")}
      class={`rf-tray ${actions.length ? "rf-mine" : ""} ${choosing && !stuck ? "" : "at-rest"}`}
    >
      <div class="rf-held">
        {card && <Face key={card} card={card} />}
        <div>
          {note && <p class="rf-note">{note}</p>}
          <p class={`rf-prompt table-prompt ${actions.length ? "lit" : ""}`}>{prompt(props)}</p>
          <p class="spoken" role="status">
            {actions.length > 0 && prompt(props)}
          </p>
        </div>
      </div>
      <Choices {...props} />
    </Prompt>
  );
}
