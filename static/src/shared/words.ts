/** Names, lists and times, as the page's language writes them. */
import { inContext, locale, plural, t } from "./i18n";
import type { NoticeView, PartyView } from "./wire";

export type NameOf = (id: string) => string;

export function namesOf(party: PartyView): NameOf {
  const names = new Map([...party.guests, ...party.removed].map((guest) => [guest.id, guest.name]));
  return (id) => isolated(names.get(id) ?? t("A guest"));
}

/** Stops a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

export type ListStyle = "and" | "or" | "commas" | "sentences";
type ListFormat = new (locale: string, options: { type: string }) => { format(items: string[]): string };

export function listed(items: string[], style: ListStyle = "and"): string {
  const between = { first: "", second: "" };
  if (style === "sentences") return items.join(t(inContext("sentences", "{first} {second}"), between));
  if (style === "commas" || items.length < 2) return items.join(t(inContext("list", "{first}, {second}"), between));
  const { ListFormat } = Intl as { ListFormat?: ListFormat };
  if (ListFormat)
    return new ListFormat(locale(), { type: style === "or" ? "disjunction" : "conjunction" }).format(items);
  // A TV of 2020 has no ListFormat.
  const ends = { first: listed(items.slice(0, -1), "commas"), second: items.slice(-1).join() };
  return t(style === "or" ? inContext("list", "{first} or {second}") : inContext("list", "{first} and {second}"), ends);
}

/** Whole sentences, one after another. Any that is false or empty is left out. */
export function sentences(...each: (string | false | null | undefined)[]): string {
  return listed(each.filter(Boolean) as string[], "sentences");
}

/** Gives a headline its full stop, for where it runs on into other sentences. */
export function asSentence(headline: string): string {
  // Translators: puts a full stop after a headline, such as "Ana left the ball".
  return t("{headline}.", { headline });
}

/** Rounds up, so that 0:00 shows only when the time is gone. */
export function clockText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  const two = (count: number) => String(count % 60).padStart(2, "0");
  return seconds > 3600 ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

const NOTICES = {
  link_shown: plural("The host's console showed {names}'s link.", "The host's console showed the links of {names}."),
  link_replaced: plural("The host replaced {names}'s link.", "The host replaced the links of {names}."),
  second_device: plural("A second device opened {names}'s seat.", "A second device opened the seats of {names}."),
  desk_look: plural(
    "Someone looked at {names}'s card at the desk.",
    "Someone looked at the cards of {names} at the desk.",
  ),
  desk_answer: plural(
    "Someone used {names}'s seal at the desk to answer about an arrest.",
    "Someone used the seals of {names} at the desk to answer about an arrest.",
  ),
  seal_used: plural(
    "Someone used {names}'s seal to get back to the seat.",
    "Someone used the seals of {names} to get back to the seats.",
  ),
};

/** `names` is one plain name with no "'s", or a list of `count` of them. */
export function noticeText(kind: NoticeView["kind"], names: string, count = 1): string {
  return t(NOTICES[kind], { names, count });
}

/** The TV announces these, as they are the host's own doing. The other notices get only a quiet line there. */
export function isAboutALink({ kind }: NoticeView): boolean {
  return kind === "link_shown" || kind === "link_replaced";
}
