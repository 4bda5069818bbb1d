/** What the host has ticked and typed over the server's reading. It is kept by key, so it outlives a new plan. */
import type { ListCandidate, ListedLanguage } from "../../shared/wire";

export interface Choices {
  ticks: Record<string, boolean>;
  /** The names that a candidate was edited or split into. */
  names: Record<string, string[]>;
  /** By reply, for everyone who gave it and has no tick of their own. */
  replies: Record<string, boolean>;
  /** By a doubt's id, the id of its answer. */
  settled: Record<string, string>;
  /** The ids of guests to take off the party's list. */
  leaving: string[];
  /** By a guest's id, whether they get the list's language in place of the one that they have. */
  languages: Record<string, boolean>;
}

export const NO_CHOICES: Choices = { ticks: {}, names: {}, replies: {}, settled: {}, leaving: [], languages: {} };

// A reply is the host's own text, and may be "constructor".
export const own = <T>(record: Record<string, T>, key: string) =>
  Object.prototype.hasOwnProperty.call(record, key) ? record[key] : undefined;

export function namesOf(each: ListCandidate, choices: Choices): string[] {
  return own(choices.names, each.key) ?? (each.name ? [each.name] : []);
}

/** Whether only their reply decides if they are taken. A repeated name or a title stays out whatever it is. */
export function goesByReply(each: ListCandidate): boolean {
  return each.reply !== "" && (!each.why || each.refused);
}

export function isTaken(each: ListCandidate, choices: Choices): boolean {
  if (!namesOf(each, choices).length) return false;
  const byReply = goesByReply(each) ? own(choices.replies, each.reply) : undefined;
  return own(choices.ticks, each.key) ?? (!(each.removed && !each.guest) && (byReply ?? !each.why));
}

/** A candidate who is in the party already adds nobody, unless they were edited. */
export function guestsToAdd(candidates: ListCandidate[], choices: Choices) {
  const fresh = candidates.filter(
    (each) => isTaken(each, choices) && (!each.guest || namesOf(each, choices).join() !== each.name),
  );
  const add: string[] = [];
  const languages: Record<string, string> = {};
  for (const each of fresh) {
    for (const name of namesOf(each, choices)) {
      add.push(name);
      if (each.language) languages[name] = each.language;
    }
  }
  return { add, languages };
}

/** A language that is set may be the guest's own choice, so it stays unless the host says otherwise. */
export function takesLanguage({ id, current }: ListedLanguage, choices: Choices): boolean {
  return choices.languages[id] ?? !current;
}
