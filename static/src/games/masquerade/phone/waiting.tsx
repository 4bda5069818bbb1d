/** A report on its way to the laptop, which shows on every tab until it has arrived. */
import { useEffect } from "preact/hooks";
import { api } from "../../../shared/api";
import { useHandler } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import { Notice } from "../../../shared/notice";
import { type Outbox, useOutbox } from "../../../shared/outbox";
import type { PartyView } from "../../../shared/wire";
import type { RoundView } from "../round";
import { isRecorded, type Report, REPORT_LABELS } from "./report";

export type ReportOutbox = Outbox<Report>;

export function useReportOutbox(round: RoundView | null, party: PartyView, guest: string): ReportOutbox {
  // The host may have recorded it meanwhile, and the page may not have heard yet.
  const isNeeded = async (report: Report) =>
    !isRecorded(report, await api<RoundView>("GET", `tables/${report.round}`), guest);
  const outbox = useOutbox<Report>(`report.${party.code}.${guest}`, isNeeded);
  const { about } = outbox;
  const isMoot = round && about && (round.id !== about.round || isRecorded(about, round, guest));
  const clear = useHandler(outbox.clear);
  useEffect(() => {
    if (isMoot) clear();
  }, [isMoot, clear]);
  return outbox;
}

export function WaitingReport({ outbox: { state, about, refusal, notSaved, clear } }: { outbox: ReportOutbox }) {
  if (!about || state === "sending") return null;
  const report = t(REPORT_LABELS[about.type]);
  return state === "waiting" ? (
    <Notice button={t("Cancel")} onClick={clear}>
      {/* Translators: {report} is the words on a button, such as "I was arrested". */}
      <strong>{t("“{report}” is waiting to be sent.", { report })}</strong>{" "}
      {t(notSaved ? "The laptop cannot save. Tell the host." : "Keep this screen on, and walk towards the laptop.")}
    </Notice>
  ) : (
    <Notice button={t("OK")} onClick={clear}>
      <strong>
        {t(refusal ? "“{report}” was not recorded." : "“{report}” got no answer in two minutes.", { report })}
      </strong>{" "}
      {refusal ?? t("Tell the host.")}
    </Notice>
  );
}
