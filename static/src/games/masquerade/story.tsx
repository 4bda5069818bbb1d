/** An unmasked round at the size of a phone or the console: the cards, the timeline and the awards. */
import { msg, t, tx } from "../../shared/i18n";
import { People } from "../../shared/people";
import { asSentence, clockText, listed, type NameOf } from "../../shared/words";
import { RoleCard, ROLES, roleWords } from "./roles";
import { hasReached, REVEALS } from "./round";
import type { Ball, RevealStep, Role } from "./wire";
import { awardWords, entryWords } from "./words";

const GROUPS: [Role, RevealStep][] = [
  ["assassin", "assassins"],
  ["magistrate", "magistrates"],
  ["black_noble", "nobles"],
  ["red_noble", "nobles"],
];

const IN_TRUE_COLOURS = {
  assassin: msg("{name} (assassin)"),
  magistrate: msg("{name} (magistrate)"),
  black_noble: msg("{name} (black noble)"),
  red_noble: msg("{name} (red noble)"),
};

// The TV turns these cards one at a time.
const SLOW_STEPS: RevealStep[] = ["magistrates", "assassins"];

/**
 * It keeps in step with the TV, so that no screen spoils the show. A guest's stays `behind` until the TV has turned
 * a step's last card. A past round is shown `whole`.
 */
export function Story({ ball, nameOf, pace }: { ball: Ball; nameOf: NameOf; pace?: "behind" | "whole" }) {
  const onPaper = ball.options.cards === "paper";
  const isTurning = (step: RevealStep) => SLOW_STEPS.includes(step) && ball.reveal === REVEALS.indexOf(step);
  const reached = (step: RevealStep) =>
    pace === "whole" || onPaper || (hasReached(ball, step) && !(pace === "behind" && isTurning(step)));
  const ghostsShown = reached("awards") || ball.aside === "ghosts";
  const cards = new Map(ball.players.map((player) => [player.id, player.card]));
  const inTrueColours = (id: string) => {
    const card = cards.get(id);
    return card ? t(IN_TRUE_COLOURS[card], { name: nameOf(id) }) : nameOf(id);
  };
  return (
    <div class="story stack loose">
      <ul class="plain-list stack">
        {GROUPS.map(([role, step]) => {
          const people = ball.players.filter((player) => player.card === role).map(({ id }) => id);
          if (onPaper && !people.length) return null;
          return (
            <li key={role} class="story-group">
              <RoleCard role={reached(step) ? role : null} />
              <div>
                <h3 class={`team-${ROLES[role].team}`}>{roleWords(role).plural}</h3>
                {reached(step) ? <People ids={people} nameOf={nameOf} /> : <p>{t("Watch the TV…")}</p>}
              </div>
            </li>
          );
        })}
      </ul>
      {reached("awards") && ball.awards.length > 0 && (
        <section class="stack tight">
          <h2>{t("Honours")}</h2>
          {ball.awards.map((award) => (
            <p key={award.kind}>
              {tx("<strong>{honour}:</strong> {names}.", {
                honour: awardWords(award)[0],
                names: listed(award.players.map(nameOf)),
              })}{" "}
              <span class="muted">{asSentence(awardWords(award)[1])}</span>
            </p>
          ))}
        </section>
      )}
      {ghostsShown && ball.ghosts.length > 0 && (
        <section class="stack tight">
          <h2>{t("From beyond")}</h2>
          {ball.ghosts.map(({ id, guess, right, last_words: words }) => (
            <p key={id}>
              {tx("<strong>{name}:</strong> {words}", { name: nameOf(id), words: words && <q dir="auto">{words}</q> })}{" "}
              {guess.length > 0 && (
                <span class="muted">{t("Guessed {right} of {total}.", { right, total: guess.length })}</span>
              )}
            </p>
          ))}
        </section>
      )}
      {reached("timeline") && ball.log.length > 0 && (
        <section class="stack tight">
          <h2>{t("As it happened")}</h2>
          <ol class="ball-log plain-list stack tight">
            {ball.log.map((entry) => (
              <li key={entry.id}>
                <span class="muted">{clockText(entry.at_ms ?? 0)}</span>{" "}
                {asSentence(entryWords(entry, inTrueColours)[0])}
                {/* Translators: about one guest, who made an arrest without being a guard or a magistrate. */}
                {entry.kind === "arrest" && entry.no_right && <strong> {t("They had no right to!")}</strong>}
                {entry.kind === "kill" && entry.by && (
                  <strong> {t("Claimed by {names}.", { names: listed(entry.by.map(nameOf)) })}</strong>
                )}
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
