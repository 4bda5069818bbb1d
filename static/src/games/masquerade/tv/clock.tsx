/** The midnight clock. */
import { useRemaining } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import { Bilingual } from "../../../shared/tv/headline";
import { useShrunk } from "../../../shared/tv/shrink";
import { timeOfDay } from "../../../shared/tv/words";
import { clockText } from "../../../shared/words";
import { BallDial, Dial } from "../pictures/dial";
import type { RoundView } from "../round";
import { warningAt } from "../time-warnings";
import type { Ball } from "../wire";
import { phaseTitle } from "../words";

const COUNT_FROM = 10;
const STRUCK_MS = 4000;

function aside(ball: Ball): string | null {
  if (ball.paused)
    return ball.interrupted
      ? t("The laptop slept or restarted. Nothing is lost.")
      : ball.options.midnight_at
        ? t("Midnight cannot strike in a pause.")
        : t("The host has stopped the clock.");
  if (ball.phase === "grace") return ball.grace === "midnight" ? t("Midnight! Report it now.") : t("Report it now.");
  if (ball.phase === "opening") return t("A first kill is due.");
  if (ball.phase === "window") return t("Kill now, or Red wins.");
  return ball.options.midnight_at && t("Midnight is at {time}.", { time: timeOfDay(ball.options.midnight_at) });
}

/** The room counts aloud, so it has the whole screen. */
function LastSeconds({ seconds }: { seconds: number }) {
  return (
    <div
      class="last-seconds"
      role="img"
      aria-label={seconds ? t("{left} to midnight", { left: seconds }) : t("Midnight")}
    >
      <p key={seconds} class={seconds ? "display" : "display struck"}>
        {seconds || <Bilingual words={() => t("Midnight")} oneLine />}
      </p>
    </div>
  );
}

export function MidnightClock({ round, lost }: { round: RoundView; lost: boolean }) {
  const ball = round.public;
  const left = useRemaining(ball.clock, round.received);
  const counting = ball.phase === "ball" && !lost;
  const warning = lost ? undefined : warningAt(ball, left);

  const hasJustStruck = ball.grace === "midnight" && ball.options.grace_seconds * 1000 - left < STRUCK_MS;
  const urgent = ball.phase === "window" || ball.phase === "grace" || (counting && left <= 60_000);
  const mood = lost || ball.paused ? "still" : urgent ? "urgent" : warning ? "warning" : "";
  const time = lost ? "–:––" : clockText(left);
  const words = useShrunk<HTMLDivElement>((box) => box.scrollHeight > box.clientHeight);
  const note = lost ? t("The laptop is not answering.") : aside(ball);
  return (
    <section class={`midnight ${mood}`}>
      {hasJustStruck && !lost && !ball.paused && <LastSeconds seconds={0} />}
      {counting && !ball.paused && left <= COUNT_FROM * 1000 && <LastSeconds seconds={Math.ceil(left / 1000)} />}
      {lost ? <Dial toMidnight={null} fuse={null} /> : <BallDial ball={ball} left={left} />}
      <p class={`midnight-time display ${time.length > 5 ? "long" : ""}`} role="timer">
        {time.slice(0, -2)}
        {/* The seconds have boxes, as the display face's figures differ in width and would jitter. */}
        <span>{time.slice(-2, -1)}</span>
        <span>{time.slice(-1)}</span>
      </p>
      <div class="midnight-words" ref={words} role="status">
        <h1>
          <Bilingual
            words={() => (lost ? t("Clock unknown") : warning && !ball.paused ? warning.text : phaseTitle(ball))}
          />
        </h1>
        {note && <p>{note}</p>}
      </div>
    </section>
  );
}
