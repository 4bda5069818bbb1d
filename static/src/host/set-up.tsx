/** Getting ready: the laptop's check, the other screens, the party's settings and the paper. */
import { useState } from "preact/hooks";
import { SoundPanel } from "../games/masquerade/sound/console/panel";
import { pageSecret, root, sheetAddress } from "../shared/api";
import { Columns, type ConsoleProps, NewTab, Opens, Panel } from "../shared/console/parts";
import { Qr } from "../shared/controls";
import { inContext, t } from "../shared/i18n";
import { Sheet } from "../shared/sheet";
import { PartyCare } from "./care";
import { CheckPanel } from "./check/panel";
import { PartySettings } from "./party-settings";
import { AppPanel } from "./program";
import { Rehearsal } from "./rehearsal";

export const printed = (sheet: string) => sheetAddress(`print/${pageSecret}/${sheet}`);
export const printedSlip = (guest: string) => printed(`slips?guest=${guest}`);

function Screens({ me, party }: ConsoleProps) {
  return (
    <Panel title={t("Screens")}>
      <div class="pair">
        <NewTab href={`${root}tv/${party.code}`}>{t("Open the TV")}</NewTab>
        <NewTab href={`${root}desk/${party.code}`}>{t("Open the desk")}</NewTab>
      </div>
      <p class="muted small">
        {t(
          "The desk is a spare screen for guests with no phone. To open either on another device, type its address there:",
        )}
      </p>
      <dl class="addresses">
        <dt>{t("TV")}</dt>
        <dd>{me.links.tv}</dd>
        <dt>{t("Desk")}</dt>
        <dd>{me.links.desk}</dd>
      </dl>
      <Opens label={t("Use this console on my phone")}>
        {(close) => (
          <Sheet title={t("For your eyes only")} onClose={close}>
            <p>{t("Whoever scans this code can run the party. Make sure that this screen is not on the TV.")}</p>
            <HostCode address={party.address} />
          </Sheet>
        )}
      </Opens>
    </Panel>
  );
}

function HostCode({ address }: { address: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button class="primary" onClick={() => setShown(!shown)}>
        {shown ? t("Hide the code") : t("Show the code")}
      </button>
      {shown && <Qr path="qr/host.png" label={t("QR code of this console")} version={address} />}
    </>
  );
}

export function SetUpTab(props: ConsoleProps) {
  return (
    <Columns>
      <>
        <CheckPanel {...props} />
        <SoundPanel {...props} />
      </>
      <>
        <PartySettings {...props} />
        <Screens {...props} />
        <PartyCare {...props} />
        <Panel title={t(inContext("things to print", "To print"))}>
          <div class="pair">
            <NewTab href={printed("rules")}>{t("Rule sheet")}</NewTab>
            <NewTab href={printed("props")}>{t("Props checklist")}</NewTab>
          </div>
          <p class="muted small">{t("Guests' slips and badges are under Guests.")}</p>
        </Panel>
        <Rehearsal {...props} />
        <AppPanel {...props} />
      </>
    </Columns>
  );
}
