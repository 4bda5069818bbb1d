/** The clock, the tally and the log, at the size of a phone or the console. */
import { useRemaining } from "../../shared/hooks";
import { plural, t, tx } from "../../shared/i18n";
import { asSentence, clockText, type NameOf } from "../../shared/words";
import { RoleCard } from "./roles";
import type { RoundView } from "./round";
import type { Ball } from "./wire";
import { entryWords, phaseText } from "./words";

const MAX_CARDS = 7;
const TALLIES = {
  assassin: plural("{out} of {count} assassin out", "{out} of {count} assassins out"),
  magistrate: plural("{out} of {count} magistrate out", "{out} of {count} magistrates out"),
};

/** `stale` says that the server is out of reach, so the time runs on as an estimate. */
export function BallClock({ round, stale }: { round: RoundView; stale?: boolean }) {
  // With no view to put it right after a sleep, only the date knows how long that was.
  const byDate = performance.now() - (Date.now() - round.receivedOn);
  const left = useRemaining(round.public.clock, stale ? Math.min(round.received, byDate) : round.received);
  const { midnight_at: at } = round.public.options;
  const phase =
    at && round.public.phase === "ball" && !round.public.paused
      ? t("Until midnight, at {time}", { time: at })
      : phaseText(round.public);
  return (
    <div class="ball-clock">
      <p class="display" role="timer">
        {stale
          ? // Translators: a time left that is only an estimate, such as "about 4:30".
            tx("<small>about </small>{time}", { time: clockText(left) })
          : clockText(left)}
      </p>
      <p class="muted" role="status">
        {stale ? t("An estimate, until the laptop answers") : phase}
      </p>
    </div>
  );
}

export function Tally({ ball }: { ball: Ball }) {
  return (
    <div class="tally">
      {(["assassin", "magistrate"] as const).map((role) => {
        const { dealt, out } = ball.tally[role];
        return (
          <div key={role}>
            <div class="tally-cards" aria-hidden="true">
              {Array.from({ length: dealt > MAX_CARDS ? 1 : dealt }, (_, place) => (
                <RoleCard key={place} role={place < out ? role : null} />
              ))}
            </div>
            <p class="small muted">{t(TALLIES[role], { out, count: dealt })}</p>
          </div>
        );
      })}
    </div>
  );
}

export function Log({ ball, nameOf }: { ball: Ball; nameOf: NameOf }) {
  return (
    <ol class="ball-log plain-list stack tight">
      {[...ball.log].reverse().map((entry) => {
        const [headline, outcome] = entryWords(entry, nameOf);
        return (
          <li key={entry.id}>
            <strong>{asSentence(headline)}</strong> <span class="muted">{outcome}</span>
          </li>
        );
      })}
    </ol>
  );
}
