/** Guests' titles, in the page's language. A phone has these words only after `withWords`. */
import { word } from "./i18n";
import type { PartyView } from "./wire";

/** One that the guest wrote stays as written. Nothing while personas are off. */
export function personaTitle(party: PartyView, guest: string): string | undefined {
  const [rank, estate] = party.title_ids[guest] ?? [];
  if (!rank) return party.titles[guest];
  return word("persona_title", { rank: word(`rank_${rank}`), estate: word(`estate_${estate}`) });
}
