/** The night's score at the size of a phone or the console. */
import { useMemo } from "preact/hooks";
import { Badge } from "../../shared/badge";
import { useFetched } from "../../shared/hooks";
import { t } from "../../shared/i18n";
import type { Live } from "../../shared/live";
import type { Score } from "../../shared/wire";
import { roundOf, stillUnmasking } from "./round";

/** On a screen, people off the guest list stand among the guests. */
function withOthers(score: Score): Score {
  if (!score.others.length) return score;
  const guests = [...score.guests, ...score.others].sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name));
  return { ...score, guests };
}

/** Fetched again whenever a round or a table game ends, a result is recorded or undone, or a name changes. */
export function useScore(live: Live<unknown>): Score | null {
  const { party } = live;
  const finished = party?.room.filter((table) => table.status === "over").map((table) => table.id);
  const round = roundOf(live);
  const unmasked = round?.public.phase === "unmasked" && !stillUnmasking(round);
  // With real cards, guests say what they held after the unmasking.
  const held = unmasked && round.public.players.map(({ id, card }) => `${id} ${card}`);
  const causes = [party?.id, party?.round, party?.result_changes, party?.guests, finished, held];
  const score = useFetched<Score>("score", JSON.stringify(causes));
  return useMemo(() => score && withOthers(score), [score]);
}

export function Scoreboard({ score }: { score: Score }) {
  if (!score.results.length) return <p class="muted">{t("Nothing has been won yet.")}</p>;
  const share = (won: number, played: number) => (played ? t("{won} of {played}", { won, played }) : "–");
  return (
    <>
      <p class="display centred">
        <span class="team-red">{t("Red {wins}", { wins: score.sides.red })}</span> ·{" "}
        <span class="team-black">{t("Black {wins}", { wins: score.sides.black })}</span>
      </p>
      {score.guests.length > 0 && (
        <table class="score">
          <thead>
            <tr>
              {/* Translators: heads a column of names, beside the rounds and the table games that each has won. */}
              <th scope="col">{t("Won by")}</th>
              <th scope="col">{t("Rounds")}</th>
              <th scope="col">{t("Tables")}</th>
            </tr>
          </thead>
          <tbody>
            {score.guests.map((guest) => (
              <tr key={guest.id}>
                <th scope="row">
                  <Badge guest={guest.id} />
                  <bdi>{guest.name}</bdi>
                </th>
                <td>{share(guest.rounds_won, guest.rounds)}</td>
                <td>{share(guest.games_won, guest.games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
