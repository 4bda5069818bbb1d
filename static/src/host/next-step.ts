import { isUnderWay, roundOf, stillUnmasking } from "../games/masquerade/round";
import type { ConsoleProps } from "../shared/console/parts";
import { t } from "../shared/i18n";
import { wasReached } from "./check/connection";

export type Tab = "ready" | "guests" | "round" | "room" | "score";

/** The one thing to do now, and the tab that it is on. */
export function nextStep({ live, me, party }: ConsoleProps): { tab: Tab; text: string } {
  const round = roundOf(live);
  if (round?.public.phase === "dealt") return { tab: "round", text: t("Start the ball") };
  if (round?.public.phase === "decided") return { tab: "round", text: t("Unmask") };
  if (isUnderWay(round))
    return { tab: "round", text: round?.public.paused ? t("Resume the round") : t("Back to the round") };
  if (stillUnmasking(round)) return { tab: "round", text: t("Finish the unmasking") };
  if (party.round) return { tab: "round", text: t("Deal again") };
  if (!party.arrived.length && !wasReached(me)) return { tab: "ready", text: t("Check that a phone can connect") };
  if (!party.guests.length) return { tab: "guests", text: t("Add your guests") };
  if (party.arrived.length * 2 < party.guests.length)
    return { tab: "guests", text: t("Hand out the slips, and let guests in") };
  return { tab: "round", text: t("When everyone is here, teach and deal") };
}
