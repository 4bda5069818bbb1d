/** A table game on the TV: its public view, with the log beside it. */
import type { GameModule } from "../games/contract";
import { teamsAt, titleOf } from "../games/registry";
import { t } from "../shared/i18n";
import { Bilingual } from "../shared/tv/headline";
import { Loaded } from "./loaded";
import { shortNames } from "./names";
import { Occupant } from "./occupant";
import { useReplay } from "./replay";
import { type GameView, NO_HAND } from "./view";
import { ending, headline, logLines, playerLabels, takeovers } from "./words";

const LINES_SHOWN = 10;

function Seats({ view }: { view: GameView }) {
  const items = view.public.seats.map((occupant, seat) => (
    <li key={seat} class={occupant.name ? "" : "muted"}>
      <Occupant occupant={occupant} />
    </li>
  ));
  const teams = teamsAt(view.game, view.public);
  return (
    <div class="tv-seats stack centred display">
      {(teams?.map((team) => team.map((seat) => items[seat])) ?? [items]).map((group, index) => (
        <section key={index} class={teams ? "panel" : ""}>
          {teams && <h2>{t("Team {number}", { number: index + 1 })}</h2>}
          <ul class="plain-list stack tight">{group}</ul>
        </section>
      ))}
    </div>
  );
}

function Shown({ view, game }: { view: GameView; game: GameModule }) {
  const table = view.public;
  const replay = useReplay(table, game);
  const { showing } = replay;
  const decided = table.result && !showing;
  const status = () => headline(table, null, game, showing);
  const note = decided ? ending(table, game) : takeovers(table);
  return (
    <div class="tv-table">
      <div class="tv-board">
        {table.status === "open" ? (
          <Seats view={view} />
        ) : (
          <game.Board
            {...{ ...NO_HAND, replay, table: view.id, received: view.received, public: table }}
            names={shortNames(table)}
            labels={playerLabels(table, null)}
            surface="tv"
            busy={false}
            send={async () => false}
          />
        )}
      </div>
      <aside class="stack">
        <h1>{titleOf(view.game)}</h1>
        <div class="panel lit stack tight" role="status">
          <p class="tv-table-status">{decided ? <Bilingual words={status} /> : status()}</p>
          {note && <p>{note}</p>}
        </div>
        <div class="table-log">
          {logLines(table, game, showing)
            .slice(0, LINES_SHOWN)
            .map(({ id, text }) => (
              <p key={id}>{text}</p>
            ))}
        </div>
      </aside>
    </div>
  );
}

export function TvTable({ view }: { view: GameView }) {
  return <Loaded game={view.game}>{(game) => <Shown view={view} game={game} />}</Loaded>;
}
