/** What happens in a game, as sentences. */
import { inContext, type Message, msg, plural, t } from "../../shared/i18n";
import { listed } from "../../shared/words";
import { elementName, slotName } from "./names";
import type {
  GameEvent,
  Hit,
  LifeChanged,
  Moved,
  PlayView,
  ProposalView,
  PutOn,
  Reason,
  Result,
  SpeciesId,
} from "./wire";

const REASONS: Record<Reason, Message> = {
  last_standing: msg("Last one standing, and dressed to the nines."),
  nobody_standing: msg("Everybody is on the floor."),
  cannot_dress: msg("The last one standing had nothing left to wear."),
  stalemate: msg("The cards ran out, and nothing on the table could settle it."),
  too_long: msg("After sixty rounds, the staff would like to go home."),
  agreed: msg("Everyone agreed to call it a night."),
};
const ARRIVALS: Record<SpeciesId, Message<"name">> = {
  human: msg("{name} arrives as a human."),
  octopode: msg("{name} arrives as an octopode."),
  spider: msg("{name} arrives as a spider."),
  centaur: msg("{name} arrives as a centaur."),
};

/** A heading, so it has no full stop. */
export function playText(play: Omit<PlayView, "card">, card: string, names: string[]): string {
  const { how, piece } = play;
  const name = names[play.seat] ?? "";
  if (how === "equip") return t("{name} is equipping {card}", { name, card });
  if (how === "respond") return t("{name} answers with {card}", { name, card });
  if (play.target === null) return t("{name} plays {card}", { name, card });
  const target = names[play.target] ?? "";
  if (how === "strike") return t("{name} strikes {target} with {card}", { name, target, card });
  return piece
    ? t("{name} plays {card} on {target}’s {piece}", { name, card, target, piece })
    : t("{name} plays {card} on {target}", { name, card, target });
}

function proposedMove(by: string, card: string | null, to: string | null, name: string): string {
  if (card === null) {
    if (to === "ground") return t("{by} proposes that a card from their hand goes to the Ground.", { by });
    if (to === "discard") return t("{by} proposes that a card from their hand goes to the discard pile.", { by });
    if (to === "hand") return t("{by} proposes that a card from their hand goes into {name}’s hand.", { by, name });
    // Translators: {name} would then wear it.
    return t("{by} proposes that a card from their hand goes onto {name}.", { by, name });
  }
  if (to === "ground") return t("{by} proposes that {card} goes to the Ground.", { by, card });
  if (to === "discard") return t("{by} proposes that {card} goes to the discard pile.", { by, card });
  if (to === "hand") return t("{by} proposes that {card} goes into {name}’s hand.", { by, card, name });
  // Translators: {name} would then wear it.
  return t("{by} proposes that {card} goes onto {name}.", { by, card, name });
}

export function proposalText(proposal: ProposalView, names: string[]): string {
  const { change, amount, card, to } = proposal;
  const values = { by: names[proposal.by] ?? "", name: names[proposal.seat] ?? "", count: Math.abs(amount) };
  switch (change) {
    case "life":
      return t(
        amount > 0
          ? plural("{by} proposes that {name} gains {count} life.", "{by} proposes that {name} gains {count} life.")
          : plural("{by} proposes that {name} loses {count} life.", "{by} proposes that {name} loses {count} life."),
        values,
      );
    case "move":
      return proposedMove(values.by, card, to, values.name);
    case "deal":
      return t(
        to === "combat"
          ? plural(
              "{by} proposes that {name} draws {count} combat card.",
              "{by} proposes that {name} draws {count} combat cards.",
            )
          : plural(
              "{by} proposes that {name} draws {count} equipment card.",
              "{by} proposes that {name} draws {count} equipment cards.",
            ),
        values,
      );
    case "draw":
      return t("{by} proposes that the game ends in a draw.", values);
  }
}

function hitText({ amount: count, life, element, matchup, resisted, blocked }: Hit, name: string): string {
  const each = [
    count > 0 && element !== "Null" && elementName(element),
    matchup > 0 && t(inContext("note on a hit", "a weak spot")),
    matchup < 0 && t(inContext("note on a hit", "a poor matchup")),
    resisted && t(inContext("note on a hit", "resisted")),
    blocked > 0 && t(inContext("note on a hit", "{count} blocked", "{count} blocked"), { count: blocked }),
  ];
  const notes = listed(each.filter(Boolean) as string[], "commas");
  if (!count) return notes ? t("{name} is unhurt ({notes}).", { name, notes }) : t("{name} is unhurt.", { name });
  return t(
    notes
      ? plural(
          "{name} takes {count} damage ({notes}), down to {life}.",
          "{name} takes {count} damage ({notes}), down to {life}.",
        )
      : plural("{name} takes {count} damage, down to {life}.", "{name} takes {count} damage, down to {life}."),
    { name, count, notes, life },
  );
}

function lifeMessage({ change, cause }: LifeChanged): Message<"name" | "count" | "life"> {
  if (cause === "thorns")
    return plural(
      "{name} loses {count} life for hitting something prickly, and has {life}.",
      "{name} loses {count} life for hitting something prickly, and has {life}.",
    );
  if (cause === "agreement")
    return change > 0
      ? plural(
          "{name} gains {count} life by agreement, and has {life}.",
          "{name} gains {count} life by agreement, and has {life}.",
        )
      : plural(
          "{name} loses {count} life by agreement, and has {life}.",
          "{name} loses {count} life by agreement, and has {life}.",
        );
  return change > 0
    ? plural("{name} gains {count} life, and has {life}.", "{name} gains {count} life, and has {life}.")
    : plural("{name} loses {count} life, and has {life}.", "{name} loses {count} life, and has {life}.");
}

function wornText({ card, slot, replaced }: PutOn, name: string): string {
  const values = { name, card, slot: slotName(slot), old: listed(replaced) };
  if (slot === "grip")
    // Translators: {card} is a weapon.
    return t(replaced.length ? "{name} takes up {card}, in place of {old}." : "{name} takes up {card}.", values);
  return t(
    replaced.length ? "{name} puts on {card} ({slot}), in place of {old}." : "{name} puts on {card} ({slot}).",
    values,
  );
}

/** A card that is put on makes a "worn" event instead. */
function movedText({ card, to }: Moved, name: string): string {
  if (card === null) return t("A card goes into {name}’s hand.", { name });
  if (to === "hand") return t("{card} goes into {name}’s hand.", { card, name });
  return t(to === "ground" ? "{card} goes to the Ground." : "{card} goes to the discard pile.", { card });
}

function sentence(event: GameEvent, names: string[]): string | null {
  const card = ("card" in event && event.card) || "";
  const name = ("seat" in event && names[event.seat]) || "";
  switch (event.kind) {
    case "chose":
      return t(ARRIVALS[event.species], { name });
    case "played":
      // Translators: it puts a full stop after a sentence that is also used as a heading.
      return t(inContext("full stop", "{sentence}."), { sentence: playText({ ...event, piece: null }, card, names) });
    case "worn":
      return wornText(event, name);
    case "dropped":
      return t("{name} drops {card} on the Ground.", { name, card });
    case "cancelled":
      return t("Nothing comes of {name}’s {card}.", { name, card });
    case "hit":
      return hitText(event, name);
    case "life":
      return t(lifeMessage(event), { name, count: Math.abs(event.change), life: event.life });
    case "shielded":
      return t(plural("{name} will block the next {count} damage.", "{name} will block the next {count} damage."), {
        name,
        count: event.amount,
      });
    case "dazzled":
      return t("{name} is fully dressed, and dazzling.", { name });
    case "knocked_off":
      return t("{name} loses {card} to the Ground.", { name, card });
    case "stolen":
      return t("{thief} makes off with {name}’s {card}.", { thief: names[event.by] ?? "", name, card });
    case "tangled":
      return t("{name} is tangled, and cannot equip next turn.", { name });
    case "stunned":
      return t("{name} is stunned, and has no Big move next turn.", { name });
    case "drew":
      return t(plural("{name} draws {count} card.", "{name} draws {count} cards."), { name, count: event.count });
    case "discarded": {
      const cards = listed(event.cards.map((each) => t("“{card}”", { card: each })));
      return t("{name} discards {cards}.", { name, cards });
    }
    case "searched":
      if (event.pile === "equipment") return t("{name} digs a card out of the equipment pile.", { name });
      if (event.pile === "combat") return t("{name} digs a card out of the combat pile.", { name });
      return t("{name} digs a card out of the discard pile.", { name });
    case "recycled":
      return t(plural("{name} shuffles {count} card back in.", "{name} shuffles {count} cards back in."), {
        name,
        count: event.count,
      });
    case "swept":
      return t("The Ground is swept clean.");
    case "hands_passed":
      return t("Every hand moves on one player.");
    case "by_agreement":
      return t("The table must carry out {card} by agreement.", { card });
    case "chaos":
      return t(event.scanned ? "A passer-by unleashes chaos: {card}." : "Chaos: {card}.", { card });
    case "proposed":
      return t("{name} makes a proposal.", { name });
    case "agreed":
      return t("Everyone accepts {name}’s proposal.", { name });
    case "declined":
      return t("{name} calls the proposal off.", { name });
    case "lapsed":
      return t("{name}’s proposal can no longer be carried out.", { name });
    case "moved":
      return movedText(event, name);
    case "out":
      return t(event.resigned ? "{name} resigns, in a heap of clothes." : "{name} is out, in a heap of clothes.", {
        name,
      });
    default:
      return null;
  }
}

/** A card such as "Duck!" ends a sentence by itself. */
export function describe(event: GameEvent, names: string[]): string | null {
  return sentence(event, names)?.replace(/([.!?])[.。]$/, "$1") ?? null;
}

export const describeResult = (result: Result) => t(REASONS[result.reason]);
