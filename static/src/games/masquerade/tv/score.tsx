/** The night's score between rounds, and the finale. Phones and the console have the whole table. */
import { SuitMark } from "../../../shared/art";
import { inContext, plural, t } from "../../../shared/i18n";
import type { Live } from "../../../shared/live";
import { Laurel } from "../../../shared/tv/ballroom";
import { Fit } from "../../../shared/tv/fit";
import { Bilingual, Headline } from "../../../shared/tv/headline";
import type { Score } from "../../../shared/wire";
import { useScore } from "../score";
import { Podium } from "./podium";

const SIDES = { black: inContext("team", "Black"), red: inContext("team", "Red") };
const STREAKS = {
  black: plural("Black has won {count} in a row", "Black has won {count} in a row"),
  red: plural("Red has won {count} in a row", "Red has won {count} in a row"),
};
const SPARKS = Array.from({ length: 24 }, (_, spark) => ({
  left: `${(spark * 37) % 100}%`,
  animationDelay: `${3 + ((spark * 7) % 24) / 4}s`,
  animationDuration: `${6 + (spark % 5)}s`,
}));

function Sides({ sides, streak }: Score) {
  if (!sides.red && !sides.black) return null;
  return (
    <section class="sides" aria-label={t("Rounds won by each side")}>
      {(["black", "red"] as const).map((side) => (
        <p key={side} class={`team-${side}`}>
          <Laurel>
            <SuitMark suit={side === "red" ? "hearts" : "spades"} class="" />
          </Laurel>
          {t(SIDES[side])} <b>{sides[side]}</b>
        </p>
      ))}
      {streak && <p class="streak">{t(STREAKS[streak.side], { count: streak.rounds })}</p>}
    </section>
  );
}

export function ScoreScene({ live }: { live: Live }) {
  const score = useScore(live);
  if (!score) return null;
  return (
    <div class="scene night">
      <Headline words={() => t("The night's score")} />
      <Podium {...score} />
      <Sides {...score} />
    </div>
  );
}

export function Finale({ live, name }: { live: Live; name: string }) {
  const score = useScore(live);
  if (!score) return null;
  return (
    <div class="scene night finale">
      <div class="sparks" aria-hidden="true">
        {SPARKS.map((style) => (
          <i key={style.left} style={style} />
        ))}
      </div>
      <header>
        <Fit as="div" max={3.2}>
          <h1>
            <bdi>{name}</bdi>
          </h1>
        </Fit>
      </header>
      <Podium {...score} />
      <footer>
        <Sides {...score} streak={null} />
        <p class="moral">
          <Bilingual
            words={() =>
              live.party?.arrived.length
                ? t("Good night! The Gazette and your own picture are on your phone.")
                : t("Good night!")
            }
            oneLine
          />
        </p>
      </footer>
    </div>
  );
}
