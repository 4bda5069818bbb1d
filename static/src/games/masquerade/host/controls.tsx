/** The clock, and the buttons that move a round on. */
import { useState } from "preact/hooks";
import { Confirm, Panel } from "../../../shared/console/parts";
import { useAttempt } from "../../../shared/hooks";
import { msg, plural, t } from "../../../shared/i18n";
import { listed, sentences } from "../../../shared/words";
import { actIn, may } from "../round";
import { BallClock, Tally } from "../status";
import type { Action } from "../wire";
import { resultWords } from "../words";
import { CountOut } from "./count-out";
import type { InRound } from "./props";

const MAX_NAMED = 4;
const MAIN = [
  ["start", msg("Start the ball")],
  ["resume", msg("Resume")],
  ["pause", msg("Pause")],
] as const;
const MORE_MINUTES = [-1, 1, 5];

function Looks({ round, nameOf }: InRound) {
  const ball = round.public;
  const playing = ball.players.filter(({ standing }) => standing !== "out");
  const late = playing.filter(({ id }) => !ball.looked.includes(id)).map(({ id }) => nameOf(id));
  return (
    <p class="centred" role="status">
      {sentences(
        t(plural("{count} of {total} have looked at their card.", "{count} of {total} have looked at their card."), {
          count: playing.length - late.length,
          total: playing.length,
        }),
        late.length > 0 && late.length <= MAX_NAMED && t("Waiting for {names}.", { names: listed(late) }),
      )}
    </p>
  );
}

export function Controls(props: InRound) {
  const { live, round } = props;
  const { busy, run } = useAttempt();
  const [unmasking, setUnmasking] = useState(false);
  const ball = round.public;
  const send = (action: Action) => run(() => actIn(round, action));
  const main = MAIN.find(([type]) => may(round, type));
  const onPaper = ball.options.cards === "paper";
  const dealt = ball.phase === "dealt";
  return (
    <Panel title={t("Round {number}", { number: ball.number })} lit>
      {ball.result ? (
        <div class="stack tight centred" role="status">
          <p class={`display verdict team-${ball.result.winner}`}>{resultWords(ball.result)[0]}</p>
          <p>{resultWords(ball.result)[1]}</p>
        </div>
      ) : (
        <BallClock round={round} stale={live.status === "lost"} />
      )}
      {dealt && onPaper ? <CountOut counts={ball.dealt} paper /> : <Tally ball={ball} />}
      {dealt && !onPaper && <Looks {...props} />}
      {ball.interrupted && (
        <p class="panel small">{t("The laptop slept or restarted, so the clock paused itself. Nothing was lost.")}</p>
      )}
      {dealt && ball.options.midnight_at && (
        <p class="small centred">
          {t("Start before {time}. After that, abandon the round and deal again.", { time: ball.options.midnight_at })}
        </p>
      )}
      {ball.paused && ball.options.midnight_at && (
        <p class="muted small centred">
          {t("Midnight stays at {time}, but cannot strike in a pause.", { time: ball.options.midnight_at })}
        </p>
      )}
      {main && (
        <button
          class={main[0] === "pause" ? "big" : "primary big"}
          aria-disabled={busy}
          onClick={() => send({ type: main[0] })}
        >
          {t(main[1])}
        </button>
      )}
      {may(round, "unmask") && (
        <button class="primary big" onClick={() => setUnmasking(true)}>
          {t("Unmask")}
        </button>
      )}
      {/* It stays if the round is reopened meanwhile, and the refusal then says why. */}
      {unmasking && (
        <Confirm
          title={t("Is everyone at the TV?")}
          yes={t("Begin the unmasking")}
          work={() => actIn(round, { type: "unmask", staged: true })}
          onClose={() => setUnmasking(false)}
        >
          <p>{t("This makes the result final. Record any late death, and undo any mistake, first.")}</p>
        </Confirm>
      )}
      {may(round, "add_time") && (
        <div class="choice" role="group" aria-label={t("Change the time")}>
          {MORE_MINUTES.map((minutes) => (
            <button
              key={minutes}
              aria-disabled={busy}
              onClick={() => send({ type: "add_time", seconds: minutes * 60 })}
            >
              {t(minutes < 0 ? "−{minutes} min" : "+{minutes} min", { minutes: Math.abs(minutes) })}
            </button>
          ))}
        </div>
      )}
      {may(round, "end_grace") && (
        <button aria-disabled={busy} onClick={() => send({ type: "end_grace" })}>
          {t("Nobody is dying: stop waiting")}
        </button>
      )}
    </Panel>
  );
}
