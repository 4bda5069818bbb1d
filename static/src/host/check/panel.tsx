/** Before the guests come: what can be known about the laptop, and the next thing to try. */
import { laptopLacksVoice, soundVerdict, SoundCheck } from "../../games/masquerade/sound/console/check";
import { type ConsoleProps, Panel } from "../../shared/console/parts";
import { inContext, t } from "../../shared/i18n";
import type { LaptopView } from "../../shared/wire";
import { sentences } from "../../shared/words";
import { awaitsPhone, NetworkRow, PhonesRow } from "./connection";
import { diskSteps, sleepSteps, soundSteps, voiceSteps } from "./laptop-advice";
import { Row } from "./row";
import { Steps } from "./steps";

function powerOf({ plugged_in, battery_percent }: LaptopView): string {
  if (plugged_in) return t("It is plugged in.");
  if (plugged_in === null) return t("It does not say whether it is plugged in, so check that.");
  if (battery_percent === null) return t("It is on battery, so plug it in.");
  if (battery_percent === 0) return t("Its battery is nearly empty, so plug it in.");
  return t("It is on battery, with about {percent}% left, so plug it in.", { percent: battery_percent });
}

function SleepRow({ me: { laptop, stays_awake } }: ConsoleProps) {
  const awake =
    stays_awake === null
      ? t("Asking the laptop to stay awake…")
      : stays_awake
        ? t("The laptop has agreed to stay awake while anyone is connected.")
        : t("The laptop did not agree to stay awake, so it may fall asleep.");
  const inTrouble = stays_awake === false || laptop.plugged_in === false;
  return (
    <Row
      title={t(inContext("laptop", "Sleep"))}
      verdict={inTrouble ? "trouble" : stays_awake ? "fine" : "open"}
      says={sentences(awake, powerOf(laptop))}
    >
      <p class="muted small">{t("Leave the lid open: closing it can put the laptop to sleep in any case.")}</p>
      {stays_awake === false && <Steps name="sleep" steps={sleepSteps(laptop)} />}
    </Row>
  );
}

function SoundRow(props: ConsoleProps) {
  return (
    <Row title={t(inContext("laptop", "Speakers"))} verdict={soundVerdict(props)}>
      <SoundCheck {...props} />
      {laptopLacksVoice(props) && <Steps name="voice" steps={voiceSteps(props.me.laptop)} />}
      {props.party.sound.checks > 0 && (
        <details>
          <summary>{t("If you heard nothing")}</summary>
          <Steps name="sound" steps={soundSteps(props.me.laptop)} />
        </details>
      )}
    </Row>
  );
}

function spaceOf({ free_megabytes: free, disk_low }: LaptopView): string {
  if (free === null) return t("The laptop does not say how much space is free.");
  if (free === 0) return t("The disk is almost full.");
  if (disk_low) return t("Only about {size} MB is free.", { size: free });
  return free < 1000
    ? t("At least {size} MB is free.", { size: free })
    : t("At least {size} GB is free.", { size: free / 1000 });
}

function DiskRow({ me: { laptop, disk_trouble } }: ConsoleProps) {
  const inTrouble = disk_trouble !== null || laptop.disk_low;
  const saving = disk_trouble ? t("Nothing can be saved just now.") : t("The party is being saved.");
  return (
    <Row
      title={t("Disk")}
      verdict={inTrouble ? "trouble" : laptop.free_megabytes === null ? "open" : "fine"}
      says={sentences(saving, spaceOf(laptop))}
    >
      {inTrouble && <Steps name="disk" steps={diskSteps(laptop, disk_trouble !== null)} />}
    </Row>
  );
}

export function CheckPanel(props: ConsoleProps) {
  return (
    <Panel title={t("Before the guests come")} lit={awaitsPhone(props)}>
      <NetworkRow {...props} />
      <PhonesRow {...props} />
      <SleepRow {...props} />
      <SoundRow {...props} />
      <DiskRow {...props} />
    </Panel>
  );
}
