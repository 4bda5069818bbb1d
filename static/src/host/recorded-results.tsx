/** The table games that were played with real pieces, newest first. */
import { GAMES, titleOf } from "../games/registry";
import { api } from "../shared/api";
import { Confirm, Opens, Panel } from "../shared/console/parts";
import { t, tx } from "../shared/i18n";
import type { PartyView, RecordedPlayer, ResultView, Score } from "../shared/wire";
import { RecordResult, Who } from "./record-result";

function outcomeOf(player: RecordedPlayer, drawn: boolean) {
  const name = <Who person={player} />;
  if (player.won) return tx("{name} <b>won</b>", { name });
  // Translators: the game was a draw.
  return drawn ? tx("{name} drew", { name }) : name;
}

function Players({ players }: { players: RecordedPlayer[] }) {
  const drawn = !players.some(({ won }) => won);
  return (
    <ul class="plain-list result-lines">
      {[...players.filter(({ won }) => won), ...players.filter(({ won }) => !won)].map((player) => (
        <li key={player.guest ?? player.name} class={player.won ? "" : "muted"}>
          {outcomeOf(player, drawn)}
        </li>
      ))}
    </ul>
  );
}

function Recorded({ result: { table, game, players = [] } }: { result: ResultView }) {
  return (
    <li class="row recorded-result">
      <div class="grow">
        <h3>{titleOf(game)}</h3>
        <Players players={players} />
      </div>
      <Opens label={t("Undo")}>
        {(close) => (
          <Confirm
            title={t("Undo this result?")}
            yes={t("Undo it")}
            danger
            work={() => api("DELETE", `results/${table}`)}
            onClose={close}
          >
            <p>{t("This game of {game} comes off the night's score.", { game: titleOf(game) })}</p>
            <Players players={players} />
          </Confirm>
        )}
      </Opens>
    </li>
  );
}

export function RecordedResults({ party, score }: { party: PartyView; score: Score }) {
  const [first, ...rest] = GAMES.filter(({ id }) => !party.hidden_games.includes(id));
  const recorded = score.results.filter(({ players }) => players).reverse();
  if (!first && !recorded.length) return null;
  const others = score.others.map(({ name }) => name);
  return (
    <Panel title={t("Played with real pieces")}>
      <p class="muted">{t("A table game played away from the phones counts in the score once you record it.")}</p>
      {first && (
        <Opens label={t("Record a result")}>
          {(close) => <RecordResult party={party} games={[first, ...rest]} others={others} onClose={close} />}
        </Opens>
      )}
      {recorded.length > 0 && (
        <ul class="plain-list stack">
          {recorded.map((result) => (
            <Recorded key={result.table} result={result} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
