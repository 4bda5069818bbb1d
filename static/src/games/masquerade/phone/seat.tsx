/** A player's own screen from the deal to the unmasking, on their phone or at the desk. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { msg, t } from "../../../shared/i18n";
import { useKeyboardPlace } from "../../../shared/keyboard";
import { Prompt } from "../../../shared/prompt";
import { ArresterSheet } from "../arrester-sheet";
import { may } from "../round";
import { BallClock, Tally } from "../status";
import { useToastIfTakenAway } from "../taken-away";
import type { Role } from "../wire";
import { resultWords } from "../words";
import { Aloft, useAloft } from "./aloft";
import { Vote } from "./deaths";
import { Ghost } from "./ghost";
import { Instruction, Note, OwnClaim } from "./instruction";
import { PeekButton, SecretCard, usePeek } from "./peek";
import { Questions } from "./questions";
import { ReadBack } from "./read-back";
import type { Report, SeatProps, SendReport } from "./report";
import { ReportButtons } from "./report-buttons";
import { OwnUpSheet } from "./settling";

// Among the first load's words, as fetching any for a notice would give away the reader's card.
const NOTICES = { no_right_to_arrest: msg("Only a guard or a magistrate may arrest, so that was taken as a no.") };

interface Props extends SeatProps {
  /** It may arrive only after the first look. */
  card: Role | null;
  party: string;
  stale: boolean;
  /** How the last report stands. */
  delivery: "done" | "on its way" | "held up" | "refused";
  onReport: SendReport;
  onLook(): void;
  /** Fills the middle of the screen. */
  children?: ComponentChildren;
}

export function Seat({ card, party, stale, delivery, onReport, onLook, children, ...seat }: Props) {
  const { round } = seat;
  const ball = round.public;
  const peek = usePeek(onLook);
  const [reading, setReading] = useState<{ report: Report; again: boolean } | null>(null);
  const [settling, setSettling] = useState<string | null>(null);
  const [owning, setOwning] = useState(false);
  useToastIfTakenAway(
    reading !== null,
    t("You had not confirmed, so your report was not made. If it matters, see the host."),
  );
  const me = ball.players.find((player) => player.id === seat.guest);
  const standing = me?.standing;
  const { up, raise, raiseAhead, lower } = useAloft(ball.on_show.includes(seat.guest));
  // The desk has no card of its own to show, so waits for the room's.
  const aloft = up && (me?.card ?? card);
  useEffect(() => {
    if (delivery === "refused" && !ball.on_show.includes(seat.guest)) lower();
  }, [delivery, ball.on_show, seat.guest, lower]);
  const sendReport: SendReport = (report, action) => {
    setReading(null);
    onReport(report, action);
    // Only a claim keeps the card hidden, until the arrester has confirmed it.
    const isClaim = ball.options.arrest_check === "confirm" && "by" in action && action.by_standing !== "guard";
    if (action.type === "arrested" && !isClaim) raiseAhead();
    scrollTo(0, 0);
  };
  // On a small screen, the instruction that follows a report may have been scrolled away.
  useEffect(() => void scrollTo(0, 0), [standing, round.private?.claim?.status, ball.result?.winner]);
  const screen = useKeyboardPlace<HTMLDivElement>([".seat-notes"]);
  return (
    <div ref={screen} class="seat-screen">
      {ball.result ? (
        <Note title={resultWords(ball.result)[0]}>
          <p>{resultWords(ball.result)[1]}</p>
          {round.private && <p class="muted">{t("Keep your card hidden until the unmasking.")}</p>}
        </Note>
      ) : (
        <BallClock round={round} stale={stale} />
      )}
      <div class="stack">
        <Vote {...seat} />
      </div>
      <Tally ball={ball} />
      <div class="stack seat-notes" aria-live="polite" tabIndex={-1}>
        <OwnClaim {...seat} />
        <Instruction {...seat} />
      </div>
      {/* It gives away the reader's card, so a screen reader must not say it unasked. */}
      {round.private?.notice_code && <p class="panel small muted">{t(NOTICES[round.private.notice_code])}</p>}
      <div class="stack">
        <Ghost {...seat} />
      </div>
      <div class="seat-middle">{children}</div>
      {round.private && (
        <Prompt label={t("Your card and reports")} class="seat-controls">
          <div aria-live="polite">
            <Questions {...seat} party={party} onPick={setSettling} onOwn={() => setOwning(true)} />
          </div>
          <PeekButton peek={peek} lit={may(round, "look") && standing !== "out"} />
          <ReportButtons
            {...seat}
            disabled={delivery === "on its way" || delivery === "held up"}
            onReport={sendReport}
            onShowAgain={raise}
            onReadBack={(report, again) => setReading({ report, again })}
          />
        </Prompt>
      )}
      {/* These cover the screen, which nothing inside a Prompt can. */}
      <div aria-live="assertive">{peek.showing && card && <SecretCard role={card} />}</div>
      {reading && <ReadBack {...seat} {...reading} onReport={sendReport} onClose={() => setReading(null)} />}
      {settling && (
        <ArresterSheet {...seat} entry={settling} title={t("Who arrested you?")} onClose={() => setSettling(null)} />
      )}
      {owning && <OwnUpSheet {...seat} onClose={() => setOwning(false)} />}
      {aloft && <Aloft role={aloft} unsent={delivery === "held up"} onClose={lower} />}
    </div>
  );
}
