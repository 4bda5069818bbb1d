/** A tapped card: where it can go, or why it cannot. */
import { worded } from "../../shared/coded";
import { t } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { listed, sentences } from "../../shared/words";
import type { BoardProps } from "../contract";
import { Spread } from "./faces";
import { slotName, textOf } from "./names";
import type { CardView, FitView, Offer, Wire } from "./wire";

type Use = Extract<Offer, { card: number }>;

export const usesOf = (table: BoardProps<Wire>, card: CardView) =>
  table.actions.filter(
    (action): action is Use => "card" in action && action.card === card.id && action.type !== "discard",
  );

function fitOf(table: BoardProps<Wire>, action: Use): FitView | undefined {
  if (action.type !== "equip") return undefined;
  const fits = table.private?.hints[action.card]?.fits ?? [];
  return fits.find((fit) => fit.slot === action.slot && fit.place === action.place && fit.share === action.share);
}

const pieceOf = (action: Use) => ("piece" in action ? action.piece : null);

function worn(table: BoardProps<Wire>, id: number | null) {
  return ([] as CardView[])
    .concat(...table.public.players.map((player) => player.worn))
    .find((piece) => piece.id === id);
}

function wording(table: BoardProps<Wire>, action: Use): [label: string, note?: string] {
  const target = ("target" in action && action.target !== null && table.names[action.target]) || "";
  const piece = worn(table, pieceOf(action));
  const fit = fitOf(table, action);
  if (action.type === "equip" && fit) {
    const replaced = fit.replaces.map((id) => worn(table, id)?.name ?? "");
    const notes = sentences(
      fit.fills > 0 && t("Fills a required slot."),
      replaced.length > 0
        ? t("Discards {cards}.", { cards: listed(replaced) })
        : fit.share && t("Alongside what is there."),
      fit.shuts > 0 && t("Careful: it covers a slot that you have yet to fill."),
    );
    // Translators: buttons. The first picks up a weapon.
    return [fit.slot === "grip" ? t("Take it up") : t("Equip: {slot}", { slot: slotName(fit.slot) }), notes];
  }
  if (action.type === "respond") return [t("Answer with it")];
  if (action.type === "strike") return [t("Strike {target}", { target })];
  if (piece) return [t("{target}’s {card}", { target, card: piece.name }), textOf(piece)];
  return [target ? t("Play it on {target}", { target }) : t("Play it")];
}

export function CardSheet({ table, card, onClose }: { table: BoardProps<Wire>; card: CardView; onClose(): void }) {
  const hint = table.private?.hints[card.id];
  const gain = (action: Use) => {
    const fit = fitOf(table, action);
    return fit ? fit.fills - 2 * fit.shuts + (fit.slot === card.category ? 0.5 : 0) : 0;
  };
  const uses = usesOf(table, card).sort((a, b) => gain(b) - gain(a));
  const places = Array.from(new Set(hint?.fits.map((fit) => slotName(fit.slot))));
  return (
    <Sheet title={card.name} onClose={onClose}>
      <Spread card={card} />
      {card.by_agreement && (
        <p class="muted small">{t("A home-made card: play it, then make a proposal to carry it out.")}</p>
      )}
      {uses[0] && pieceOf(uses[0]) !== null && <h3>{t("Which piece?")}</h3>}
      {uses.map((action, index) => {
        const [label, note] = wording(table, action);
        const obvious = index === 0 && (uses.length === 1 || gain(action) > 0);
        return (
          <button
            key={JSON.stringify(action)}
            class={obvious ? "gd-use primary" : "gd-use"}
            onClick={async () => (await table.send(action)) && onClose()}
          >
            {label} {note && <small>{note}</small>}
          </button>
        );
      })}
      {!uses.length && hint?.why_not_coded && (
        <p class="panel lit">
          {sentences(
            worded(hint.why_not_coded),
            places.length > 0 && t("Where it fits: {slots}.", { slots: listed(places, "or") }),
          )}
        </p>
      )}
    </Sheet>
  );
}
