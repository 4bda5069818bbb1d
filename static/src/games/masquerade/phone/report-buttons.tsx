/** "I was killed" and "I was arrested". One hold reports. A tap or a key opens a read-back instead. */
import { useRef } from "preact/hooks";
import { Icon } from "../../../shared/art";
import { useHold } from "../../../shared/hold";
import { house } from "../../../shared/house";
import { inContext, t } from "../../../shared/i18n";
import { toast } from "../../../shared/toast";
import { latestAbout } from "../round";
import { isOfKind, offered, type Report, REPORT_LABELS, type SeatProps, type SendReport } from "./report";

// A second hold this soon is more likely "did it work?" than a second death, so it is read back first.
const JUST_RECORDED_MS = 15_000;

interface Props extends SeatProps {
  /** While an earlier report is on its way. */
  disabled: boolean;
  onReport: SendReport;
  onShowAgain(): void;
  onReadBack(report: Report, justRecorded: boolean): void;
}

function ReportButton({ type, round, guest, disabled, onReport, onReadBack }: Props & Pick<Report, "type">) {
  const latest = latestAbout(round.public, guest);
  const seen = useRef({ id: latest?.id, at: -Infinity });
  if (seen.current.id !== latest?.id) seen.current = { id: latest?.id, at: Date.now() };
  const justRecorded = () =>
    latest !== undefined && isOfKind(latest, type, guest) && Date.now() - seen.current.at < JUST_RECORDED_MS;

  const report = offered(round, type);
  const needsName = type === "arrested" && round.public.options.arrest_check !== "card_first";
  const readBack = () => report && onReadBack(report, justRecorded());
  const hold = useHold(
    {
      onHeld: () => (report && !justRecorded() ? onReport(report, { type, standing: report.standing }) : readBack()),
      onKey: readBack,
      onSlip: (wasTap) => (wasTap ? readBack() : toast(t("Keep your finger on it until it fills."))),
    },
    disabled || !report,
  );
  const label = t(REPORT_LABELS[type]);
  return (
    <button
      aria-label={label}
      // Translators: one small word on a button, which says how to press it.
      data-gesture={t(needsName ? inContext("gesture", "Tap") : inContext("gesture", "Hold"))}
      {...(needsName ? { disabled: hold.disabled, onClick: readBack } : { ...hold, class: "hold holdable" })}
    >
      <Icon name={type === "arrested" ? "hand" : house.family ? "wand" : "dagger"} />
      <span>{label}</span>
    </button>
  );
}

export function ReportButtons(props: Props) {
  if (!offered(props.round, "killed")) return null;
  return (
    <div class="pair reports">
      <ReportButton {...props} type="killed" />
      {props.round.public.on_show.includes(props.guest) && !offered(props.round, "arrested") ? (
        <button onClick={props.onShowAgain}>{t("Show my card again")}</button>
      ) : (
        <ReportButton {...props} type="arrested" />
      )}
    </div>
  );
}
