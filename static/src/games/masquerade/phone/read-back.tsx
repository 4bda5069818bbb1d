/** A report that is read back before it is made, and under the stricter checks names the arrester. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Feather } from "../../../shared/art";
import { Picker } from "../../../shared/controls";
import { HoldButton } from "../../../shared/hold";
import { useHandler } from "../../../shared/hooks";
import { msg, t, tx } from "../../../shared/i18n";
import { Sheet } from "../../../shared/sheet";
import { type Arrester, arresters } from "../arresters";
import { isRecorded, offered, type Report, type SeatProps, type SendReport } from "./report";

interface Props extends SeatProps {
  report: Report;
  /** The same thing was recorded about them a moment ago. */
  again: boolean;
  onReport: SendReport;
  onClose(): void;
}

const READ_BACKS = {
  killed: {
    guard: msg("<strong>{name}</strong>, wearing a feather, has died."),
    masked: msg("<strong>{name}</strong>, with no feather, has died."),
  },
  arrested: {
    guard: msg("<strong>{name}</strong>, wearing a feather, was arrested."),
    masked: msg("<strong>{name}</strong>, with no feather, was arrested."),
  },
};

function Plain({ guest, nameOf, report, again, onReport, onClose }: Props) {
  const { type, standing } = report;
  const killed = type === "killed";
  const title = killed
    ? t(again ? "Were you killed again?" : "Were you killed?")
    : t(again ? "Were you arrested again?" : "Were you arrested?");
  return (
    <Sheet title={title} onClose={onClose}>
      <p class="read-back">
        {tx(READ_BACKS[type][standing === "guard" ? "guard" : "masked"], { name: nameOf(guest) })}
      </p>
      <p class="muted">
        {again
          ? t("The first time is already recorded. Go on only if it has happened twice.")
          : killed
            ? t("Count to ten and die grandly first. This tells the whole room.")
            : t("Your card will fill this screen and the TV. Hold it up.")}
      </p>
      <HoldButton label={t("Hold to confirm")} onConfirm={() => onReport(report, { type, standing })} />
    </Sheet>
  );
}

function WithArrester({ round, guest, nameOf, report, onReport, onClose }: Props) {
  const [by, setBy] = useState<Arrester | null>(null);
  if (!by) {
    return (
      <Sheet title={t("Who arrested you?")} tall onClose={onClose}>
        <Picker people={arresters(round.public, guest, nameOf)} onPick={(person) => setBy(person)} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t("Is this right?")} onClose={onClose}>
      <p class="read-back">
        {tx(
          by.standing === "guard"
            ? // Translators: {feather} is a small picture of one.
              "<strong>{arrester}</strong>, who wears a feather {feather}, arrested <strong>{name}</strong>."
            : "<strong>{arrester}</strong>, who wears no feather, arrested <strong>{name}</strong>.",
          { arrester: by.name, name: nameOf(guest), feather: <Feather /> },
        )}
      </p>
      <p class="muted">
        {by.standing === "guard" || round.public.options.arrest_check === "trust"
          ? t("Your card will be shown to the room.")
          : t("They confirm it on their own phone, and then your card is shown.")}
      </p>
      <button class="quiet" onClick={() => setBy(null)}>
        {t("It was someone else")}
      </button>
      <HoldButton
        label={t("Hold to confirm")}
        onConfirm={() =>
          onReport(report, { type: "arrested", standing: report.standing, by: by.id, by_standing: by.standing })
        }
      />
    </Sheet>
  );
}

function whyTooLate({ round, report }: Props): string {
  if (round.public.result) return t("The round was decided before you confirmed.");
  if (offered(round, "killed")?.standing !== report.standing) return t("Something else was recorded about you first.");
  return t("The last assassin went before you confirmed.");
}

export function ReadBack(props: Props) {
  const { round, guest, report, onClose } = props;
  // Once the host has recorded it, the sheet has nothing left to ask.
  const recorded = isRecorded(report, round, guest);
  const close = useHandler(onClose);
  useLayoutEffect(() => {
    if (recorded) close();
  }, [recorded, close]);
  if (recorded) return null;
  if (offered(round, report.type)?.standing === report.standing) {
    const needsName = report.type === "arrested" && round.public.options.arrest_check !== "card_first";
    return needsName ? <WithArrester {...props} /> : <Plain {...props} />;
  }
  return (
    <Sheet title={t("Not recorded")} onClose={onClose}>
      <p class="read-back" role="alert">
        {t("Your report was not made. If it should count, see the host.")}
      </p>
      <p class="muted">{whyTooLate(props)}</p>
      <button class="primary" onClick={onClose}>
        {t("OK")}
      </button>
    </Sheet>
  );
}
