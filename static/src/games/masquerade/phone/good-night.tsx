/** The finale, on a phone. */
import type { ComponentChildren } from "preact";
import { Mask } from "../../../shared/art";
import { t } from "../../../shared/i18n";
import type { Live } from "../../../shared/live";
import { Keepsakes } from "../keepsakes/keepsakes";
import { Scoreboard, useScore } from "../score";

/** `children` are whatever the last round still asks of the guest. */
export function GoodNight({
  live,
  guest,
  children,
}: {
  live: Live<unknown>;
  guest: string;
  children: ComponentChildren;
}) {
  const score = useScore(live);
  const own = score?.guests.find(({ id }) => id === guest);
  return (
    <div class="column stack">
      <header class="stack tight centred">
        <Mask class="crest display" />
        <h2>{t("Good night")}</h2>
        {own && own.wins > 0 && (
          <p>
            {/* Translators: of all the rounds and table games that this guest played. */}
            {t("You won {won} of {played}.", { won: own.wins, played: own.rounds + own.games })}
          </p>
        )}
      </header>
      <Keepsakes live={live} />
      {children}
      {score && <Scoreboard score={score} />}
    </div>
  );
}
