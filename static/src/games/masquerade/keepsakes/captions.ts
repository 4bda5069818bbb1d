/** Words that the night's picture and a guest's own share. */
import { inContext, locale, type Message, plural, t } from "../../../shared/i18n";
import { isolated, listed } from "../../../shared/words";
import { type Block, column, gap } from "./blocks";
import { INK, text } from "./lettering";
import type { Keepsake } from "./wire";

// By CLDR's ordinal category. The Gazette has the same, in standings.py.
const ORDINALS: Partial<Record<Intl.LDMLPluralRule, Message<"place">>> = {
  one: inContext("ordinal: one", "{place}st"),
  two: inContext("ordinal: two", "{place}nd"),
  few: inContext("ordinal: few", "{place}rd"),
};

export function placeText(place: number, isShared: boolean): string {
  const category = new Intl.PluralRules(locale(), { type: "ordinal" }).select(place);
  const ordinal = t(ORDINALS[category] ?? inContext("ordinal: other", "{place}th"), { place });
  // Translators: a shared place. {place} is such as "2nd".
  return isShared ? t("Joint {place}", { place: ordinal }) : ordinal;
}

const SHORT_NAME = 16;
const unbroken = (name: string) => isolated(name.length > SHORT_NAME ? name : name.replace(/ /g, "\u00a0"));

/** At most this many names, counting "3 others" as one. */
export function someOf({ names, shared_by }: { names: string[]; shared_by: number }, most: number): string {
  const shown = names.slice(0, shared_by > most ? most - 1 : most).map(unbroken);
  const count = shared_by - shown.length;
  return listed(shared_by > most ? [...shown, t(plural("{count} other", "{count} others"), { count })] : shown);
}

export const quoted = (words: string): Block =>
  text(t("“{words}”", { words: isolated(words) }), 40, { face: "italic", lines: 3 });

export function partyName({ name, when }: Keepsake, size: number): Block {
  return column([
    text(name, size, { face: "display", colour: INK.gold }),
    when && gap(4),
    when && text(when, 30, { face: "italic", colour: INK.muted }),
  ]);
}
