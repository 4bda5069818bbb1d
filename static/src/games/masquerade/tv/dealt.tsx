/** From the deal to the start: the cards in play, and who has looked. */
import { useContext } from "preact/hooks";
import { plural, t, tx } from "../../../shared/i18n";
import { Bilingual, Headline, SecondLanguage } from "../../../shared/tv/headline";
import { useShrunk } from "../../../shared/tv/shrink";
import { timeOfDay } from "../../../shared/tv/words";
import { clockText } from "../../../shared/words";
import { RoleCard, ROLES, roleWords } from "../roles";
import type { Ball, Role } from "../wire";

const DEALT_ORDER: Role[] = ["assassin", "black_noble", "red_noble", "magistrate"];

const COUNTED_ROLES = {
  assassin: plural("<b>{count}</b> Assassin", "<b>{count}</b> Assassins"),
  magistrate: plural("<b>{count}</b> Magistrate", "<b>{count}</b> Magistrates"),
  black_noble: plural("<b>{count}</b> Black noble", "<b>{count}</b> Black nobles"),
  red_noble: plural("<b>{count}</b> Red noble", "<b>{count}</b> Red nobles"),
};
/** As they are found in a real pack. */
const COUNTED_FACES = {
  assassin: plural("<b>{count}</b> ace of spades", "<b>{count}</b> aces of spades"),
  magistrate: plural("<b>{count}</b> jack of hearts", "<b>{count}</b> jacks of hearts"),
  black_noble: plural("<b>{count}</b> low spade", "<b>{count}</b> low spades"),
  red_noble: plural("<b>{count}</b> low heart", "<b>{count}</b> low hearts"),
};

export function Dealt({ ball }: { ball: Ball }) {
  const paper = ball.options.cards === "paper";
  const second = useContext(SecondLanguage);
  return (
    <div class={`dealt-cards ${second ? "in-two-languages" : ""}`}>
      <Headline
        words={() =>
          t(paper ? "Round {number}: count out the cards" : "Round {number}: the cards are dealt", {
            number: ball.number,
          })
        }
      />
      <ul class="plain-list">
        {DEALT_ORDER.map((role) => (
          <li key={role} class={`team-${ROLES[role].team}`}>
            <RoleCard role={role} />
            <p>
              {tx((paper ? COUNTED_FACES : COUNTED_ROLES)[role], { count: ball.dealt[role] })}
              {paper && <small> {roleWords(role).plural}</small>}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

function clockPlan({ options, clock }: Ball): string {
  // The host may have changed the time since the deal.
  const left = clockText(clock?.remaining_ms ?? 0);
  if (options.midnight_at) {
    const time = timeOfDay(options.midnight_at);
    return options.opening
      ? t("{left} for a first kill, and midnight is at {time}", { left, time })
      : t("Midnight is at {time}", { time });
  }
  return options.opening
    ? t("{left} for a first kill, then {length} to midnight", { left, length: clockText(options.game_seconds * 1000) })
    : t("{left} to midnight", { left });
}

function Looks({ ball }: { ball: Ball }) {
  const playing = ball.players.filter(({ standing }) => standing !== "out");
  const looked = playing.filter(({ id }) => ball.looked.includes(id)).length;
  return (
    <>
      <p class="looked-ask">
        <Bilingual
          words={() =>
            looked < playing.length ? t("Hold the card on your phone. Let nobody see.") : t("Phones away. Masks on.")
          }
          oneLine
        />
      </p>
      <div class="looked-bar">
        <div style={{ width: `${(100 * looked) / playing.length}%` }} />
      </div>
      <p class="display" role="status">
        {t(plural("{count} of {players} have looked", "{count} of {players} have looked"), {
          count: looked,
          players: playing.length,
        })}
      </p>
    </>
  );
}

export function Looked({ ball }: { ball: Ball }) {
  const box = useShrunk<HTMLDivElement>((words) => words.scrollHeight > words.clientHeight);
  return (
    <div class="looked" ref={box}>
      {ball.options.cards === "paper" ? (
        <>
          <p class="display">
            {t(plural("{count} card, one each, face down", "{count} cards, one each, face down"), {
              count: ball.options.players ?? 0,
            })}
          </p>
          <p class="looked-ask">
            <Bilingual words={() => t("Look, and let nobody see.")} oneLine />
          </p>
        </>
      ) : (
        <Looks ball={ball} />
      )}
      <p class="muted">{clockPlan(ball)}</p>
      {ball.options.fair_turns && (
        <p class="muted">{t("Fair turns: aces and jacks lean towards those who have had fewest.")}</p>
      )}
    </div>
  );
}
