import { useState } from "preact/hooks";
import type { Suit } from "../../shared/art";
import { worded } from "../../shared/coded";
import { inContext, t } from "../../shared/i18n";
import { useKeyboardPlace } from "../../shared/keyboard";
import { Sheet } from "../../shared/sheet";
import { toast } from "../../shared/toast";
import type { BoardProps } from "../contract";
import { CardGroups, CastleFace, CastleSheet } from "./castle";
import { AgeAndTurns, Field } from "./field";
import { Spot } from "./spot";
import { Tray } from "./tray";
import type { Card, CastleView, Wire } from "./wire";
import { castleName, castleSummary, moveLabel, suitOf, verbOf } from "./words";

/** The castle that the last move touched, and the move's id. */
function lastTouched({ log }: BoardProps<Wire>["public"]): { suit?: Suit; id?: number } {
  const event = [...log].reverse().find((entry) => "seat" in entry);
  if (event && "victim" in event && event.victim) return { suit: suitOf(event.victim), id: event.id };
  return event && "castle" in event ? { suit: event.castle, id: event.id } : {};
}

function House(props: BoardProps<Wire> & { owner: number; side: "far" | "near"; onLook(suit: Suit): void }) {
  const { public: table, private: advice, owner, side, actions, labels, send, surface, onLook } = props;
  const touched = lastTouched(table);
  const tile = (castle: CastleView) => {
    const move = actions.find((action) => action.castle === castle.suit && action.type !== "kidnap");
    const reason = advice?.blocked.find((entry) => entry.castle === castle.suit)?.reason_coded;
    return (
      <Spot
        key={castle.suit}
        class={`rf-castle rf-${castle.status} ${move ? "rf-legal" : ""}`}
        // Translators: read aloud. A castle or a move, and then whole sentences about the castle.
        label={t("{title}. {summary}", {
          title: move ? moveLabel(move) : castleName(castle.suit),
          summary: castleSummary(castle),
        })}
        onTap={
          surface === "tv"
            ? undefined
            : () => (move ? send(move) : reason ? toast(worded(reason)) : onLook(castle.suit))
        }
      >
        <CastleFace castle={castle} />
        {move && <span class="rf-tag">{verbOf(move.type)}</span>}
        {touched.suit === castle.suit && <span key={touched.id} class="rf-flash" />}
      </Spot>
    );
  };
  return (
    <section class={`rf-house rf-${side} rf-seat-${owner}`} aria-label={t(owner ? "Red castles" : "Black castles")}>
      <p class="rf-owner">
        <bdi>{labels[owner]}</bdi>
        <span>{t(owner ? inContext("Royal Family side", "Red") : inContext("Royal Family side", "Black"))}</span>
        {side === "far" && table.quick && <b class="rf-quick">{t("Quick game")}</b>}
      </p>
      <div class="rf-castles">{table.castles.filter((castle) => castle.seat === owner).map(tile)}</div>
    </section>
  );
}

export function Board(props: BoardProps<Wire>) {
  const { public: table, seat, surface } = props;
  const [looking, look] = useState<Suit | "piles" | null>(null);
  const near = props.shared ? 0 : (seat ?? 0);
  const castle = table.castles.find(({ suit }) => suit === looking);
  const topFirst = (title: string, cards: Card[]): [string, Card[]] => [title, [...cards].reverse()];
  const step = props.actions[0]?.step;
  // With the deck empty, the only moves may be to take a card that cannot be used.
  const board = useKeyboardPlace<HTMLDivElement>([".rf-choices button", ".rf-pile.rf-legal", ".rf-pile.rf-idle"], step);
  return (
    <div ref={board} class={`rf-board rf-${surface}`} data-step={step}>
      <div class="rf-table">
        <House {...props} owner={1 - near} side="far" onLook={look} />
        <div class="rf-middle">
          <AgeAndTurns {...props} />
          <Field {...props} onLook={() => look("piles")} />
        </div>
        <House {...props} owner={near} side="near" onLook={look} />
      </div>
      {!table.result && <Tray {...props} />}
      {castle && <CastleSheet castle={castle} onClose={() => look(null)} />}
      {looking === "piles" && (
        <Sheet title={t("The piles, top card first")} onClose={() => look(null)}>
          <CardGroups
            groups={[
              ...table.piles.map((cards, pile) => topFirst(t("Pile {pile}", { pile: pile + 1 }), cards)),
              topFirst(t(inContext("pile of cards", "Discard")), table.discard),
              topFirst(t("Gone with fallen castles"), table.removed),
            ]}
          />
        </Sheet>
      )}
    </div>
  );
}
