/** Guests' titles, in the page's language. */
import type { PartyView } from "./wire";

/** Nothing while personas are off. */
export function personaTitle(party: PartyView, guest: string): string | undefined {
  return party.titles[guest];
}
