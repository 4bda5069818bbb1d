/** The warning that slips or guests' phones hold an address that the laptop no longer has. */
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { api } from "../shared/api";
import { type ConsoleProps, NewTab } from "../shared/console/parts";
import { useAttempt } from "../shared/hooks";
import { plural, t, tx } from "../shared/i18n";
import { listed } from "../shared/words";
import { printed, printedSlip } from "./set-up";

const MAX_NAMED = 5;

export function Moved({ live, me, party, nameOf }: ConsoleProps) {
  const { busy, run } = useAttempt();
  const slips = me.old_slips;
  const linksInUse = party.arrived.length > 0 || party.round !== null;
  if (!me.old_poster && (!me.moved_from || !(slips.length || linksInUse))) return null;
  const only = slips.length === 1 && slips[0];
  return (
    <div class="problem stack tight">
      <p>
        {me.moved_from
          ? tx("<strong>The laptop's address has changed</strong> from {old} to {address}. Seats and cards are safe.", {
              old: me.moved_from,
              address: party.address,
            })
          : tx("<strong>The laptop's address has changed</strong> to {address}. Seats and cards are safe.", {
              address: party.address,
            })}
      </p>
      {slips.length > 0 && (
        <p>
          {slips.length > MAX_NAMED
            ? t(
                plural(
                  "{count} printed slip carries the old address, so its code no longer works.",
                  "{count} printed slips carry the old address, so their codes no longer work.",
                ),
                { count: slips.length },
              )
            : t("Printed slips that carry the old address no longer work: {names}.", {
                names: listed(slips.map(nameOf)),
              })}
        </p>
      )}
      {me.old_poster && <p>{t("The poster for the door carries the old address. Invitations still work.")}</p>}
      {me.moved_from && linksInUse && (
        <p>
          {t(
            "A guest who is cut off scans the join code (on the TV, or here under Guests), finds their name and gives their four-digit seal. Reopen the TV if it has lost touch.",
          )}
        </p>
      )}
      <div class="pair">
        {slips.length > 0 && !isUnderWay(roundOf(live)) && (
          <NewTab href={only ? printedSlip(only) : printed("slips")}>{t("Print again")}</NewTab>
        )}
        {me.old_poster && <NewTab href={printed("poster")}>{t("Print the poster again")}</NewTab>}
        <button disabled={busy} onClick={() => run(() => api("PUT", "address", { settled: true }))}>
          {t("I have dealt with it")}
        </button>
      </div>
    </div>
  );
}
