/** A player's report of their own death or arrest, as it stood when they began it. */
import { msg } from "../../../shared/i18n";
import type { NameOf } from "../../../shared/words";
import type { RoundView } from "../round";
import type { Action, Arrested, EntryView, Killed, ReportOffer } from "../wire";

export const REPORT_LABELS = {
  // Translators: a button half the width of a phone. The guest who presses it may be of any gender.
  killed: msg("I was killed"),
  // Translators: a button half the width of a phone. The guest who presses it may be of any gender.
  arrested: msg("I was arrested"),
};

/** The offer, with the round and the ids that its log had then. */
export type Report = ReportOffer & { round: string; logged: string[] };

export interface SeatProps {
  round: RoundView;
  guest: string;
  nameOf: NameOf;
  /** Rejects with an ApiError. */
  send(action: Action): Promise<unknown>;
}

export type SendReport = (report: Report, action: Killed | Arrested) => void;

export function offered(round: RoundView, type: ReportOffer["type"]): Report | undefined {
  const offer = round.actions.find((action): action is ReportOffer => action.type === type);
  return offer && { ...offer, round: round.id, logged: round.public.log.map(({ id }) => id) };
}

export function isOfKind(entry: EntryView, type: ReportOffer["type"], guest: string): boolean {
  return type === "killed"
    ? entry.kind === "kill" && entry.victim === guest
    : entry.kind === "arrest" && entry.target === guest;
}

/** By this phone, or by the host. */
export function isRecorded(report: Report, round: RoundView, guest: string): boolean {
  return round.public.log.some((entry) => isOfKind(entry, report.type, guest) && !report.logged.includes(entry.id));
}
