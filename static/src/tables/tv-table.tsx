/** A table game on the TV: its public view, with the log beside it. */
import { titleOf } from "../games/registry";
import { Loaded } from "./loaded";
import { shortNames } from "./names";
import { type GameView, NO_HAND, seatNames } from "./view";
import { ending, headline, logLines } from "./words";

const LINES_SHOWN = 10;

export function TvTable({ view }: { view: GameView }) {
  const table = view.public;
  const names = shortNames(table);
  return (
    <Loaded game={view.game}>
      {(game) => (
        <div class="tv-table">
          <div class="tv-board">
            {table.status === "open" ? (
              <ul class="plain-list stack centred display">
                {seatNames(table).map((name, seat) => (
                  <li key={seat}>{name}</li>
                ))}
              </ul>
            ) : (
              <game.Board
                {...{ ...NO_HAND, names, labels: names, table: view.id, received: view.received, public: table }}
                surface="tv"
                busy={false}
                send={async () => false}
              />
            )}
          </div>
          <aside class="stack">
            <h1>{titleOf(view.game)}</h1>
            <div class="panel lit stack tight" role="status">
              <p class="tv-table-status">{headline(table, null, game)}</p>
              {table.result && <p>{ending(table, game)}</p>}
            </div>
            <div class="table-log">
              {logLines(table, game)
                .slice(0, LINES_SHOWN)
                .map(({ id, text }) => (
                  <p key={id}>{text}</p>
                ))}
            </div>
          </aside>
        </div>
      )}
    </Loaded>
  );
}
