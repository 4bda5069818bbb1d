/** "I was killed" and "I was arrested", each with its read-back. */
import { useState } from "preact/hooks";
import { Feather, Icon } from "../../../shared/art";
import { HoldButton, Picker, Problem } from "../../../shared/controls";
import { useAttempt } from "../../../shared/hooks";
import { Sheet } from "../../../shared/sheet";
import type { NameOf } from "../../../shared/words";
import { type Arrester, arresters } from "../arresters";
import type { RoundView } from "../round";
import type { Action, ReportOffer } from "../wire";

export interface SeatProps {
  round: RoundView;
  guest: string;
  nameOf: NameOf;
  /** Rejects with an ApiError. */
  send(action: Action): Promise<unknown>;
}

/** `report` is the action as it was offered when the sheet opened, so a change since then makes it stale. */
function ReportSheet({
  round,
  guest,
  nameOf,
  send,
  report,
  onClose,
}: SeatProps & { report: ReportOffer; onClose(): void }) {
  const [by, setBy] = useState<Arrester | null>(null);
  const { busy, problem, run } = useAttempt("inline");
  const confirm = async (action: Action) => (await run(() => send(action))) && onClose();

  if (report.type === "killed") {
    return (
      <Sheet title="Were you killed?" onClose={onClose}>
        <p class="read-back">
          <strong>{nameOf(guest)}</strong>, {report.standing === "guard" ? "wearing a feather" : "with no feather"},
          felt the squeeze and has died.
        </p>
        <p class="muted">Count to ten and die grandly first. This tells the whole room.</p>
        <Problem error={problem} />
        <HoldButton
          label="Hold to confirm"
          disabled={busy}
          onConfirm={() => confirm({ type: "killed", standing: report.standing })}
        />
      </Sheet>
    );
  }
  if (!by) {
    return (
      <Sheet title="Who arrested you?" tall onClose={onClose}>
        <Picker people={arresters(round.public, guest, nameOf)} onPick={(person) => setBy(person)} />
      </Sheet>
    );
  }
  return (
    <Sheet title="Is this right?" onClose={onClose}>
      <p class="read-back">
        <strong>{by.name}</strong>, who wears{" "}
        {by.standing === "guard" ? (
          <>
            a feather <Feather />
          </>
        ) : (
          "no feather"
        )}
        , arrested <strong>{nameOf(guest)}</strong>.
      </p>
      <p class="muted">
        {by.standing === "guard" || round.public.options.arrest_check === "trust"
          ? "Your card will be shown to the room."
          : "They confirm it on their own phone, and then your card is shown."}
      </p>
      <button class="quiet" onClick={() => setBy(null)}>
        It was someone else
      </button>
      <Problem error={problem} />
      <HoldButton
        label="Hold to confirm"
        disabled={busy}
        onConfirm={() => confirm({ type: "arrested", standing: report.standing, by: by.id, by_standing: by.standing })}
      />
    </Sheet>
  );
}

export function Reports(props: SeatProps) {
  const [report, setReport] = useState<ReportOffer | null>(null);
  const offered = (type: ReportOffer["type"]) =>
    props.round.actions.find((action): action is ReportOffer => action.type === type);
  const [killed, arrested] = [offered("killed"), offered("arrested")];
  // Once it is recorded, by this phone or by the host, the sheet has nothing left to ask.
  if (report && report.standing !== offered(report.type)?.standing) setReport(null);
  return (
    <>
      {killed && (
        <div class="pair reports">
          <button onClick={() => setReport(killed)}>
            <Icon name="dagger" />
            <span>I was killed</span>
          </button>
          <button disabled={!arrested} onClick={() => setReport(arrested ?? null)}>
            <Icon name="hand" />
            <span>I was arrested</span>
          </button>
        </div>
      )}
      {report && <ReportSheet {...props} report={report} onClose={() => setReport(null)} />}
    </>
  );
}
