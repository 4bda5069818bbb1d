/** The three highest numbers of wins. Whole teams win rounds, so ties are the rule: all who tie share a step. */
import { Badge } from "../../../shared/badge";
import { inContext, plural, t } from "../../../shared/i18n";
import { Fit } from "../../../shared/tv/fit";
import { Bilingual } from "../../../shared/tv/headline";
import { OneLine } from "../../../shared/tv/shrink";
import type { Score } from "../../../shared/wire";

const PLACES = [
  { alone: inContext("podium", "First"), joint: inContext("podium", "Joint first") },
  { alone: inContext("podium", "Second"), joint: inContext("podium", "Joint second") },
  { alone: inContext("podium", "Third"), joint: inContext("podium", "Joint third") },
];
// Naming only some of a tie would slight the rest, so a crowd is counted instead.
const MAX_NAMED = [24, 16, 12];

export function Podium({ guests, sides }: Score) {
  const totals = [...new Set(guests.map(({ wins }) => wins))].filter(Boolean).slice(0, PLACES.length);
  if (!totals.length) {
    if (!sides.red && !sides.black) return <p class="roll-empty">{t("Nothing has been won yet.")}</p>;
    // With real cards, there may be only the sides.
    const ahead = sides.red > sides.black ? "red" : "black";
    return (
      <p class={`side-ahead display ${sides.red === sides.black ? "" : `team-${ahead}`}`}>
        <Bilingual
          words={() =>
            sides.red === sides.black ? t("Honours even") : ahead === "red" ? t("Red is on top") : t("Black is on top")
          }
          oneLine
        />
      </p>
    );
  }
  return (
    <ol class="podium plain-list" aria-label={t("The podium")}>
      {totals.map((total, place) => {
        const tied = guests.filter(({ wins }) => wins === total);
        const step = PLACES[place]?.[tied.length > 1 ? "joint" : "alone"];
        const named = tied.length <= (MAX_NAMED[place] ?? 0);
        return (
          <li key={total} class={`place-${place + 1}`} style={{ flexGrow: named ? 1 + tied.length / 5 : 1 }}>
            <Fit max={place ? 2.2 : 3.2} min={1} class="names">
              {named ? (
                tied.map(({ id, name }) => (
                  <li key={id}>
                    <Badge guest={id} />
                    <bdi>{name}</bdi>
                  </li>
                ))
              ) : (
                <li>{t(plural("{count} guest", "{count} guests"), { count: tied.length })}</li>
              )}
            </Fit>
            <p class="podium-step">
              <b class="display">
                <OneLine>{step && t(step)}</OneLine>
              </b>{" "}
              {t(plural("{count} win", "{count} wins"), { count: total })}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
