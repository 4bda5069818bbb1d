/** The ghosts' last words, and how their guesses came out. */
import { Icon } from "../../../shared/art";
import { t } from "../../../shared/i18n";
import { Fit } from "../../../shared/tv/fit";
import { Headline } from "../../../shared/tv/headline";
import { GhostMark } from "../ghost-mark";
import type { BallProps } from "../round";

const MAX_SUSPECTS = 6;

export function Ghosts({ ball, nameOf }: BallProps) {
  const isAssassin = (id: string) => ball.players.some((player) => player.id === id && player.card === "assassin");
  return (
    <div class="scene titled">
      <Headline words={() => t("Voices from beyond")} />
      {ball.ghosts.length ? (
        <Fit max={2.3} min={1.4} class="ghosts">
          {ball.ghosts.map(({ id, guess, right, last_words: words }) => (
            <li key={id}>
              <GhostMark />
              <div>
                {words && (
                  <q>
                    <bdi>{words}</bdi>
                  </q>
                )}
                <p class="ghost-name">{nameOf(id)}</p>
                {guess.length > 0 && (
                  <p class="ghost-guess">
                    <b>{t("Guessed {right} of {guesses}", { right: right ?? 0, guesses: guess.length })}</b>
                    {guess.length <= MAX_SUSPECTS &&
                      guess.map((suspect) => (
                        <span key={suspect} class={isAssassin(suspect) ? "right" : ""}>
                          <Icon name={isAssassin(suspect) ? "tick" : "close"} /> {nameOf(suspect)}
                        </span>
                      ))}
                  </p>
                )}
              </div>
            </li>
          ))}
        </Fit>
      ) : (
        <p class="roll-empty">{t("The ghosts kept their silence.")}</p>
      )}
    </div>
  );
}
