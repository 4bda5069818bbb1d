/** The guest list and the door. */
import { useState } from "preact/hooks";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { api, root } from "../shared/api";
import { AddGuest } from "../shared/console/add-guest";
import { Columns, type ConsoleProps, NewTab, Opens, Panel } from "../shared/console/parts";
import { byName, Picker, Qr, Toggle } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { plural, t, tx } from "../shared/i18n";
import { Sheet } from "../shared/sheet";
import { awaitsPhone, NoPhone } from "./check/connection";
import { GuestSheet } from "./guest-sheet";
import { ImportSheet } from "./import/source";
import { InvitationsPanel } from "./invitations";
import { otherLanguageOf } from "./languages";
import { printed } from "./set-up";

function Door(props: ConsoleProps) {
  const { live, me, party } = props;
  const { run } = useAttempt();
  const toPrint = party.guests.length > 0;
  return (
    <Panel title={t("Let them in")}>
      {isUnderWay(roundOf(live)) ? (
        <p class="muted">{t("Slips and links open guests' cards, so they are hidden until the unmasking.")}</p>
      ) : (
        toPrint && (
          <>
            <NewTab href={printed("slips")} primary={!party.arrived.length}>
              {t("Print the slips")}
            </NewTab>
            <p class="muted small">
              {t("One each, to scan at the door. With no printer, tap a name to show that guest's code.")}
            </p>
          </>
        )
      )}
      <div class="pair">
        <NewTab href={printed("poster")}>{t("Print the poster")}</NewTab>
        <NewTab href={printed("badges")}>{t("Print the badges")}</NewTab>
      </div>
      <p class="muted small">
        {t("Guests with an invitation need no slip: they scan the poster, and give their seal.")}
      </p>
      <Toggle
        label={t("The door is open")}
        hint={t("Anyone who scans the join code on the TV can add their own name.")}
        checked={party.door_open}
        onChange={(open) => run(() => api("PATCH", "party", { door_open: open }))}
      />
      <NewTab href={`${root}tv/${party.code}`}>{t("Open the TV")}</NewTab>
      <Opens label={t("Show the join code")}>
        {(close) => (
          <Sheet title={t("Join the ball")} onClose={close}>
            <Qr path="qr/join.png" label={t("QR code to join")} version={me.links.join} />
            <p class="centred">
              {tx("Or type {address} and the code {code}", {
                address: party.address,
                code: <strong class="party-code">{party.code}</strong>,
              })}
            </p>
          </Sheet>
        )}
      </Opens>
      <NoPhone {...props} waiting={toPrint && awaitsPhone(props)} />
    </Panel>
  );
}

function noteOn(guest: string, { me, party }: ConsoleProps): string {
  // Noble only is left out, as others may see this screen.
  const notes = [
    otherLanguageOf(party, guest),
    me.referees.includes(guest) && t("Referee"),
    // Translators: beside the name of a guest who has arrived.
    party.arrived.includes(guest) ? t("✓ Here") : me.no_phone.includes(guest) && t("No phone"),
  ];
  return notes.filter(Boolean).join(" · ");
}

export function GuestsTab(props: ConsoleProps) {
  const { party } = props;
  const [picked, setPicked] = useState<string | null>(null);
  const guest = party.guests.find(({ id }) => id === picked);
  const people = byName(party.guests).map((one) => ({ ...one, note: noteOn(one.id, props) }));
  return (
    <>
      <Columns>
        <>
          <Panel title={t("Add guests")} lit={!people.length}>
            <Opens label={t("Import a list")} class={people.length ? "" : "primary"}>
              {(close) => <ImportSheet party={party} onClose={close} />}
            </Opens>
            <AddGuest />
          </Panel>
          <InvitationsPanel {...props} />
          <Door {...props} />
        </>
        <Panel title={t("Guest list")}>
          <p role="status" class="muted">
            {people.length
              ? t(plural("{count} of {total} have arrived.", "{count} of {total} have arrived."), {
                  count: party.arrived.length,
                  total: people.length,
                })
              : t("Nobody yet. Import a list, or let guests join at the door.")}
          </p>
          {people.length > 0 && <Picker people={people} onPick={({ id }) => setPicked(id)} />}
        </Panel>
      </Columns>
      {guest && <GuestSheet {...props} guest={guest} onClose={() => setPicked(null)} />}
    </>
  );
}
