/** The middle of the table: the Age, the turn markers, the deck, the three piles and the discard. */
import { SuitMark } from "../../shared/art";
import { PlayingCard } from "../../shared/card";
import { worded } from "../../shared/coded";
import { inContext, msg, plural, t } from "../../shared/i18n";
import { toast } from "../../shared/toast";
import { listed, sentences } from "../../shared/words";
import type { BoardProps } from "../contract";
import { Face } from "./cards";
import { Spot } from "./spot";
import type { Blocked, Card, MoveType, Offer, Wire } from "./wire";
import { cardName, verbOf } from "./words";

const WARN_FROM_ROUNDS_LEFT = 20;
// Translators: under a pile whose top card the player cannot use; 8 letters at most.
const NO_USE = msg("No use");
// Translators: under the pile; 8 letters at most.
const PILE = msg("Pile {pile}");

export function AgeAndTurns({ public: table, names }: BoardProps<Wire>) {
  const ending = table.last_round - table.round < WARN_FROM_ROUNDS_LEFT;
  return (
    <div class="rf-age">
      {table.age === "oppression" && <Face card="joker" small />}
      <p>
        <span class="display">{t(table.age === "uprising" ? "Age of Uprising" : "Age of Oppression")}</span>{" "}
        <span class="muted">
          {ending
            ? t("Round {round} of {rounds}", { round: table.round, rounds: table.last_round })
            : t("Round {round}", { round: table.round })}
        </span>
      </p>
      <ol class="rf-turns plain-list" aria-label={t("This round's turns")}>
        {table.order.map((seat, turn) => (
          <li
            key={turn}
            class={`rf-seat-${seat} ${turn < table.turn ? "rf-spent" : ""}`}
            aria-current={turn === table.turn && !table.result ? "step" : undefined}
          >
            <SuitMark suit={seat ? "hearts" : "spades"} class="" />
            <span class="spoken">{names[seat]}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Top({ cards }: { cards: Card[] }) {
  const top = cards[cards.length - 1];
  return (
    <span class={`rf-stack ${cards.length > 1 ? "rf-deep" : ""}`}>
      {top && <Face key={top} card={top} />}
      {cards.length > 1 && <span class="rf-count">{cards.length}</span>}
    </span>
  );
}

function pileLabel(index: number, cards: Card[], move: Offer | undefined, uses: MoveType[]): string {
  const top = cards[cards.length - 1];
  const values = { pile: index + 1, card: top ? cardName(top) : t(inContext("pile of cards", "empty")) };
  if (!move) return t("Pile {pile}: {card}", values);
  if (move.type === "field") return t("Put here, on pile {pile}: {card}", values);
  return sentences(
    t("Take from pile {pile}: {card}.", values),
    uses.length > 0 && t("Its uses: {moves}.", { moves: listed(uses.map(verbOf), "or") }),
  );
}

export function Field(props: BoardProps<Wire> & { onLook(): void }) {
  const { public: table, private: advice, actions, send, surface, onLook } = props;
  const tap = (move: Offer | undefined, blocked?: Blocked) =>
    surface === "tv" ? undefined : () => (move ? send(move) : blocked ? toast(worded(blocked.reason_coded)) : onLook());
  const draw = actions.find(({ type }) => type === "draw");
  const noDraw = advice?.blocked.find(({ type }) => type === "draw");
  return (
    <div class="rf-field" role="group" aria-label={t("The field")}>
      <Spot
        class={`rf-pile ${draw ? "rf-legal" : ""}`}
        label={t(
          draw
            ? plural("Draw from the deck, {count} card", "Draw from the deck, {count} cards")
            : plural("The deck, {count} card", "The deck, {count} cards"),
          { count: table.deck_size },
        )}
        onTap={tap(draw, noDraw)}
      >
        <span class={`rf-stack ${table.deck_size > 1 ? "rf-deep" : ""}`}>
          {table.deck_size > 0 && <PlayingCard look="back" />}
          <span class="rf-count">{table.deck_size}</span>
        </span>
        {/* Translators: under the pile; 8 letters at most. */}
        <span class="rf-tag">{draw ? verbOf("draw") : t(inContext("pile of cards", "Deck"))}</span>
      </Spot>
      {table.piles.map((cards, pile) => {
        const move = actions.find((action) => action.pile === pile && action.type !== "kidnap");
        const uses = move?.type === "take" ? (advice?.offers[pile] ?? []) : [];
        const idle = move?.type === "take" && !uses.length;
        return (
          <Spot
            key={pile}
            class={`rf-pile ${move ? (idle ? "rf-idle" : "rf-legal") : ""}`}
            label={pileLabel(pile, cards, move, uses)}
            onTap={tap(
              move,
              advice?.blocked.find((entry) => entry.pile === pile),
            )}
          >
            <Top cards={cards} />
            <span class="rf-tag">{idle ? t(NO_USE) : move ? verbOf(move.type) : t(PILE, { pile: pile + 1 })}</span>
          </Spot>
        );
      })}
      <Spot class="rf-pile rf-discard" label={t("Discard: look through all the piles")} onTap={tap(undefined)}>
        <Top cards={table.discard} />
        {/* Translators: under the pile; 8 letters at most. */}
        <span class="rf-tag">{t(inContext("pile of cards", "Discard"))}</span>
      </Spot>
    </div>
  );
}
