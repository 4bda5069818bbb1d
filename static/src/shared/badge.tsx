import { house } from "./house";

/** A guest's number for the night, which goes before their name in every list of people. */
export function Badge({ guest }: { guest: string | null }) {
  const number = guest && house.badges[guest];
  // The number is drawn by the style sheet, so that the name beside it is still the text that is read, found or copied.
  return number ? <span class="badge-number" data-number={number} aria-hidden="true" /> : null;
}

/** For a sentence's placeholder, as not every language starts with the name. */
export function withBadge(guest: string | null, name: string) {
  return [<Badge guest={guest} />, name];
}
