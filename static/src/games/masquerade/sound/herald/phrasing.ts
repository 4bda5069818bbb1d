/** Picks one of the herald's lines, and fills it in. */
import { type Message, plural, t } from "../../../../shared/i18n";
import { personaTitle } from "../../../../shared/titles";
import type { PartyView } from "../../../../shared/wire";
import { isolated, listed, namesOf } from "../../../../shared/words";
import { HOSTS, LINES } from "./lines";

const MAX_NAMED = 4;

export type Line = keyof typeof LINES;

/** `turn` picks the wording. It comes from public counts, so every screen picks the same, and no card has a say. */
export function phrase(party: PartyView, line: Line, turn = 0, values: Record<string, string | number> = {}): string {
  const wordings: Message<string>[] = LINES[line];
  return t(wordings[turn % wordings.length] as Message<string>, { host: t(HOSTS[party.host_title]), ...values });
}

export function titled(party: PartyView, guest: string): string {
  const [name, title] = [namesOf(party)(guest), personaTitle(party, guest)];
  // Translators: the herald names a guest, as in "Ana, Countess of Cheese".
  return title ? t("{name}, {title}", { name, title: isolated(title) }) : name;
}

/** A long list ends in a count. */
export function someOf(party: PartyView, guests: string[], most = MAX_NAMED): string {
  const names = [...new Set(guests)].map(namesOf(party));
  if (names.length <= most) return listed(names);
  const others = t(plural("{count} other", "{count} others"), { count: names.length - most + 1 });
  return listed([...names.slice(0, most - 1), others]);
}
