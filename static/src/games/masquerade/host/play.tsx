/** A round under way. Everything here is on the TV too, but for the host's own claims. */
import { JoinRehearsal } from "../../../shared/console/join-rehearsal";
import { Columns, Confirm, Opens, Panel } from "../../../shared/console/parts";
import { byName } from "../../../shared/controls";
import { useAttempt } from "../../../shared/hooks";
import { counted, listed, noticeText } from "../../../shared/words";
import { actIn, may } from "../round";
import { BallClock, Tally } from "../status";
import type { Action } from "../wire";
import { resultWords } from "../words";
import { AdmitSheet, LeaverSheet, VoidableLog } from "./corrections";
import type { InRound } from "./props";
import { ArrestSheet, Claims, KillSheet } from "./reports";

const MAX_NAMED = 4;
const MORE_TIME: [seconds: number, label: string][] = [
  [-60, "−1 min"],
  [60, "+1 min"],
  [300, "+5 min"],
];

function Names({ title, ids, nameOf }: Pick<InRound, "nameOf"> & { title: string; ids: string[] }) {
  if (!ids.length) return null;
  return (
    <div class="stack tight">
      <h3>
        {title} ({ids.length})
      </h3>
      <ul class="plain-list chips" aria-label={title}>
        {byName(ids.map((id) => ({ id, name: nameOf(id) }))).map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
    </div>
  );
}

function Controls({ live, round, nameOf }: InRound) {
  const { busy, run } = useAttempt();
  const ball = round.public;
  const send = (action: Action) => run(() => actIn(round, action));
  const playing = ball.players.filter(({ standing }) => standing !== "out");
  const late = playing.filter(({ id }) => !ball.looked.includes(id)).map(({ id }) => nameOf(id));
  const main = (
    [
      ["start", "Start the ball"],
      ["resume", "Resume"],
      ["pause", "Pause"],
    ] as const
  ).find(([type]) => may(round, type));
  return (
    <Panel title={`Round ${ball.number}`} lit>
      {ball.result ? (
        <div class="stack tight centred" role="status">
          <p class={`display verdict team-${ball.result.winner}`}>{resultWords(ball.result)[0]}</p>
          <p>{resultWords(ball.result)[1]}</p>
        </div>
      ) : (
        <BallClock round={round} stale={live.status === "lost"} />
      )}
      <Tally ball={ball} />
      {ball.phase === "dealt" && (
        <p class="centred" role="status">
          {playing.length - late.length} of {playing.length} have looked at their card.
          {late.length > 0 && late.length <= MAX_NAMED && ` Waiting for ${listed(late)}.`}
        </p>
      )}
      {ball.interrupted && (
        <p class="panel small">The laptop slept or restarted, so the clock paused itself. Nothing was lost.</p>
      )}
      {main && (
        <button
          class={main[0] === "pause" ? "big" : "primary big"}
          aria-disabled={busy}
          onClick={() => send({ type: main[0] })}
        >
          {main[1]}
        </button>
      )}
      {may(round, "unmask") && (
        <Opens label="Unmask" class="primary big">
          {(close) => (
            <Confirm
              title="Is everyone at the TV?"
              yes="Begin the unmasking"
              work={() => actIn(round, { type: "unmask", staged: true })}
              onClose={close}
            >
              <p>This makes the result final. Record any late death, and void any mistake, first.</p>
            </Confirm>
          )}
        </Opens>
      )}
      {may(round, "add_time") && (
        <div class="choice" role="group" aria-label="Change the time">
          {MORE_TIME.map(([seconds, label]) => (
            <button key={seconds} aria-disabled={busy} onClick={() => send({ type: "add_time", seconds })}>
              {label}
            </button>
          ))}
        </div>
      )}
      {may(round, "end_grace") && (
        <button aria-disabled={busy} onClick={() => send({ type: "end_grace" })}>
          Nobody is dying: end the grace
        </button>
      )}
    </Panel>
  );
}

function Referee(props: InRound) {
  const { round } = props;
  return (
    <Panel title="Referee">
      <Claims {...props} />
      <div class="pair">
        <Opens label="Record a kill" disabled={!may(round, "record_kill")}>
          {(close) => <KillSheet {...props} onClose={close} />}
        </Opens>
        <Opens label="Record an arrest" disabled={!may(round, "record_arrest")}>
          {(close) => <ArrestSheet {...props} onClose={close} />}
        </Opens>
      </div>
      <div class="pair">
        <Opens label="Someone left" disabled={!may(round, "remove")}>
          {(close) => <LeaverSheet {...props} onClose={close} />}
        </Opens>
        <Opens label="Admit a latecomer" disabled={!may(round, "admit")}>
          {(close) => <AdmitSheet {...props} onClose={close} />}
        </Opens>
      </div>
      <Opens label="Abandon the round" class="quiet">
        {(close) => (
          <Confirm
            title="Abandon this round?"
            yes="Abandon it"
            danger
            work={() => actIn(round, { type: "abandon" })}
            onClose={close}
          >
            <p>Nobody wins, no card is shown, and it cannot be resumed. You can deal again at once.</p>
          </Confirm>
        )}
      </Opens>
    </Panel>
  );
}

export function Play(props: InRound) {
  const { party, round, nameOf } = props;
  const ball = round.public;
  const standing = (wanted: string) => ball.players.filter((player) => player.standing === wanted).map(({ id }) => id);
  const dealt = ball.phase === "dealt";
  const yetToLook = dealt ? standing("masked").filter((id) => !ball.looked.includes(id)) : [];
  return (
    <Columns>
      <>
        <Controls {...props} />
        <Referee {...props} />
      </>
      <>
        {party.rehearsal && <JoinRehearsal {...props} />}
        {party.notices.length > 0 && (
          <Panel title="Announced">
            <ul class="plain-list stack tight small">
              {[...party.notices].reverse().map(({ id, kind, guest }) => (
                <li key={id}>{noticeText(kind, `${nameOf(guest)}'s`)}</li>
              ))}
            </ul>
          </Panel>
        )}
        {(!dealt || ball.log.length > 0) && <VoidableLog {...props} />}
        <Panel title="The players">
          <p class="muted">{counted(standing("masked").length, "guest is", "guests are")} masked.</p>
          <Names title="Yet to look" ids={yetToLook} nameOf={nameOf} />
          <Names title="Guards" ids={standing("guard")} nameOf={nameOf} />
          <Names title="Out" ids={standing("out")} nameOf={nameOf} />
        </Panel>
      </>
    </Columns>
  );
}
