/** What the TV shows between rounds, the lobby's tables, and the table games' printed rules. */
import { useState } from "preact/hooks";
import { isUnderWay, roundOf } from "../games/masquerade/round";
import { GAMES, titleOf } from "../games/registry";
import { act, api, root } from "../shared/api";
import { BreakOrEnd } from "../shared/console/between-rounds";
import { Columns, Confirm, type ConsoleProps, NewTab, Panel } from "../shared/console/parts";
import { Choice, Problem } from "../shared/controls";
import { useAttempt, useFetched } from "../shared/hooks";
import { t } from "../shared/i18n";
import { Sheet } from "../shared/sheet";
import type { LobbyTable, PartyView } from "../shared/wire";
import { listed } from "../shared/words";
import { type GameView, seatNames } from "../tables/view";
import { statusOf } from "../tables/words";
import { GamePanels } from "./game-panels";
import { printed } from "./set-up";

const scenes = (): [PartyView["tv"]["scene"], string][] => [
  ["auto", t("Automatic")],
  // Translators: the QR codes with which guests join.
  ["door", t("Join codes")],
  ["score", t("The score")],
];

function TableSheet({ table, onClose }: { table: LobbyTable; onClose(): void }) {
  const [closing, setClosing] = useState(false);
  const { busy, problem, run } = useAttempt("inline");
  const view = useFetched<GameView>(`tables/${table.id}`, JSON.stringify(table));
  const names = seatNames(table);
  if (closing) {
    return (
      <Confirm
        title={t("Close this table?")}
        yes={t("Close it")}
        danger
        work={() => act(table.id, { type: "close" })}
        onClose={() => setClosing(false)}
      >
        <p>
          {table.status === "over"
            ? t("Its result stays on the score.")
            : t("The game ends with no winner, and cannot be resumed.")}
        </p>
      </Confirm>
    );
  }
  return (
    <Sheet title={titleOf(table.game)} onClose={onClose}>
      {view?.table_actions
        .filter(({ type }) => type === "hand_to_bot" || type === "seat_bot")
        .map((action) => (
          <button
            key={action.seat}
            disabled={busy}
            onClick={async () => (await run(() => act(table.id, action))) && onClose()}
          >
            {action.type === "seat_bot"
              ? t("Put a bot in seat {number}", { number: (action.seat ?? 0) + 1 })
              : t("Let a bot play for {name}", { name: names[action.seat ?? 0] ?? "" })}
          </button>
        ))}
      <Problem error={problem} />
      <button class="danger" onClick={() => setClosing(true)}>
        {t("Close this table")}
      </button>
    </Sheet>
  );
}

function PrintedRules({ hidden }: { hidden: string[] }) {
  const games = GAMES.filter(({ id }) => !hidden.includes(id));
  if (!games.length) return null;
  return (
    <Panel title={t("Rules to print")}>
      <p class="muted">{t("For playing with real pieces. Afterwards, record who won under Score.")}</p>
      <div class="pair">
        {games.map(({ id, title }) => (
          <NewTab key={id} href={printed(`rules/${id}`)}>
            {title}
          </NewTab>
        ))}
      </div>
    </Panel>
  );
}

export function LobbyTab(props: ConsoleProps) {
  const { live, party } = props;
  const [managed, setManaged] = useState<string | null>(null);
  const { run } = useAttempt();
  const show = (tv: object) => run(() => api("PUT", "tv", tv));
  const tvIsFree = !isUnderWay(roundOf(live));
  const table = party.room.find(({ id }) => id === managed);

  const row = (summary: LobbyTable) => {
    const { id, game, seats } = summary;
    const onTv = party.tv.table === id;
    const players = seatNames({ seats }).map((name, place) =>
      // Translators: an item in a list of a table's players.
      seats[place]?.guest && seats[place].bot ? t("a bot for {name}", { name }) : name,
    );
    return (
      <li key={id} class="panel stack tight">
        <h3>{titleOf(game)}</h3>
        <p>{listed(players)}</p>
        <p class="small muted">{statusOf(summary)}</p>
        <div class="pair">
          <button disabled={!tvIsFree} onClick={() => show(onTv ? { scene: "auto" } : { scene: "table", table: id })}>
            {onTv ? t("Take off the TV") : t("Put on the TV")}
          </button>
          <button onClick={() => setManaged(id)}>{t("Bots and closing")}</button>
        </div>
      </li>
    );
  };
  return (
    <>
      <Columns>
        <>
          <Panel title={t("The TV")}>
            {tvIsFree ? (
              <>
                <Choice
                  // Translators: above a choice of what the TV shows.
                  label={t("It shows")}
                  value={party.tv.scene}
                  choices={scenes()}
                  onChange={(scene) => show({ scene })}
                />
                <BreakOrEnd party={party} />
              </>
            ) : (
              <p class="muted">{t("The TV belongs to the ball until the unmasking.")}</p>
            )}
            <NewTab href={`${root}tv/${party.code}`}>{t("Open the TV")}</NewTab>
          </Panel>
          <Panel title={t("The games room")}>
            {!party.room.length && (
              <p class="muted">{t("No table is open. Guests open their own, under Games on their phones.")}</p>
            )}
            <ul class="plain-list stack">{[...party.room].reverse().map(row)}</ul>
          </Panel>
        </>
        <>
          <PrintedRules hidden={party.hidden_games} />
          <GamePanels {...props} />
        </>
      </Columns>
      {table && <TableSheet table={table} onClose={() => setManaged(null)} />}
    </>
  );
}
