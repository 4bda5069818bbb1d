/** The lobby on a guest's phone: the tables in play, and the games to open one with. */
import { useEffect, useState } from "preact/hooks";
import { type GameInfo, GAMES, titleOf } from "../games/registry";
import { act, root } from "../shared/api";
import { PlayingCard } from "../shared/card";
import { useAttempt, useHandler } from "../shared/hooks";
import type { Live } from "../shared/live";
import type { LobbyTable, OpenedTable, PartyView } from "../shared/wire";
import { listed } from "../shared/words";
import { NewTable } from "./new-table";
import { TableScreen } from "./table";
import { type GameView, isOwnMove, seatNames } from "./view";

const STATUS = {
  open: "Waiting for players",
  playing: "Playing",
  waiting: "Waiting for the ball",
  over: "Finished",
  closed: "",
};

function isSeated(table: LobbyTable, guest: string): boolean {
  return table.seats.some((seat) => seat.guest === guest);
}

/** A shared device plays on a page of its own, whose link cannot open its owner's card. */
function shareDevice(token: string): void {
  location.assign(`${root}d/${token}`);
}

interface Props {
  live: Live<unknown>;
  party: PartyView;
  guest: string;
  /** The table on screen. */
  at: string | null;
  goTo(table: string | null): void;
}

function AtTable({ live, party, at, goTo }: Props & { at: string }) {
  const view = live.tables[at] as GameView | undefined;
  const [wantsRematch, setWantsRematch] = useState(false);
  const rematch = view?.public.rematch;
  const follow = useHandler(goTo);
  useEffect(() => {
    if (wantsRematch && rematch) follow(rematch);
  }, [wantsRematch, rematch, follow]);
  if (view) return <TableScreen view={view} onLeave={() => goTo(null)} onRematch={() => setWantsRematch(true)} />;
  return (
    <div class="column stack centred">
      <p role="status">
        {party.room.some((table) => table.id === at) ? "Laying the table…" : "That table is not open."}
      </p>
      <button onClick={() => goTo(null)}>Back to the games room</button>
    </div>
  );
}

export function Lobby(props: Props) {
  const { live, party, guest, at, goTo } = props;
  const [opening, setOpening] = useState<GameInfo | null>(null);
  const { run } = useAttempt();
  if (at) return <AtTable key={at} {...props} at={at} />;

  const enter = ({ id, device_token: token }: OpenedTable) => {
    setOpening(null);
    if (token) shareDevice(token);
    else goTo(id);
  };
  const row = (table: LobbyTable) => {
    const own = isSeated(table, guest);
    const view = live.tables[table.id] as GameView | undefined;
    const joins = !own && table.status === "open";
    const myMove = isOwnMove(view);
    const go = async () => {
      if (joins && !(await run(() => act(table.id, { type: "sit" })))) return;
      enter({ id: table.id, device_token: view?.device_token ?? undefined });
    };
    return (
      <li key={table.id} class="panel seat">
        <div class="row">
          <div class="grow">
            <h3>{titleOf(table.game)}</h3>
            <p class="small">{listed(seatNames({ seats: table.seats.filter((seat) => seat.name) }))}</p>
            <p class="small muted">{myMove ? "Your move" : STATUS[table.status]}</p>
          </div>
          <button class={joins || myMove ? "primary" : ""} onClick={go}>
            {own ? "Return" : joins ? "Take a seat" : "Watch"}
          </button>
        </div>
      </li>
    );
  };
  const section = (title: string, wanted: (table: LobbyTable) => boolean) => {
    const tables = party.room.filter(wanted).reverse();
    return (
      tables.length > 0 && (
        <section class="stack tight" aria-label={title}>
          <h2>{title}</h2>
          <ul class="plain-list stack tight">{tables.map(row)}</ul>
        </section>
      )
    );
  };

  return (
    <div class="column stack loose">
      {section("Your tables", (table) => isSeated(table, guest) && table.status !== "over")}
      {section("Seats free", (table) => !isSeated(table, guest) && table.status === "open")}
      <section class="stack tight" aria-label="Open a table">
        <h2>Open a table</h2>
        {GAMES.map((info) => (
          <button key={info.id} class="game-choice" onClick={() => setOpening(info)}>
            <PlayingCard look="dark" rank={info.emblem[0]} suit={info.emblem[1]} />
            <span>
              <span class="display">{info.title}</span>
              <span class="small">{info.blurb}</span>
              <span class="small muted">
                {info.seats.length > 1 ? `${info.seats[0]} to ${info.seats[info.seats.length - 1]}` : info.seats[0]}{" "}
                players
              </span>
            </span>
          </button>
        ))}
      </section>
      {section(
        "Watch",
        (table) => !isSeated(table, guest) && (table.status === "playing" || table.status === "waiting"),
      )}
      {section("Just finished", (table) => isSeated(table, guest) && table.status === "over")}
      {opening && <NewTable info={opening} guest={guest} onOpened={enter} onClose={() => setOpening(null)} />}
    </div>
  );
}
