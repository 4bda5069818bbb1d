/** What things are called, and what a card says. The server has these words, as it prints them too. */
import { worded } from "../../shared/coded";
import { inContext, language, t } from "../../shared/i18n";
import { sentences } from "../../shared/words";
import type { Face, PlayerView } from "./wire";

/** The codes are those of vocabulary.py. */
const named = (group: string) => (id: string) =>
  worded({ reason: `gd_${group}_${id.toLowerCase().replace(" ", "_")}`, params: {} });

export const speciesName = named("species");
export const quirkOf = named("quirk");
export const themeName = named("theme");
export const aboutTheme = named("about");
export const rarityName = named("rarity");
export const slotName = named("slot");
export const elementName = named("element");

/** A card's rules. Whatever its maker wrote stays as written. */
export function textOf({ text, text_coded: parts }: Face): string {
  if (language() === "en") return text;
  return sentences(
    ...parts.map((part) => ("reason" in part ? worded(part) : Array.from(text).slice(part.start, part.end).join(""))),
  );
}

export function kindOf(card: Face): string {
  const kind = named("kind")(card.category);
  if (card.element === "Null") return kind;
  // Translators: two labels, as in "Fire spell". They cannot agree, so "{kind} ({element})" may do better.
  return t(inContext("kind of card", "{element} {kind}"), { element: elementName(card.element), kind });
}

export function rarityAndKind(card: Face): string {
  // Translators: two labels, as in "Rare Fire spell". They cannot agree, so "{kind} · {rarity}" may do better.
  return t(inContext("kind of card", "{rarity} {kind}"), { rarity: rarityName(card.rarity), kind: kindOf(card) });
}

/** "head", "finger ×2". */
export function gaps({ missing }: PlayerView): string[] {
  return Array.from(new Set(missing), (slot) => {
    const count = missing.filter((other) => other === slot).length;
    return count > 1 ? `${slotName(slot)}\u00a0×${count}` : slotName(slot);
  });
}

const given = (...texts: (string | false)[]) => texts.filter((text): text is string => Boolean(text));

export const defences = ({ armour, shield }: PlayerView) =>
  given(armour > 0 && t("Armour {armour}", { armour }), shield > 0 && t("Shield {shield}", { shield }));

export const hindrances = ({ tangled, stunned }: PlayerView) =>
  given(
    // Translators: a tag on a player of any gender, who cannot equip for a turn. A noun will do.
    tangled && t("Tangled"),
    // Translators: a tag on a player of any gender, who has no Big move for a turn. A noun will do.
    stunned && t("Stunned"),
  );
