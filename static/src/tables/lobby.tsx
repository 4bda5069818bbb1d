/** The lobby on a guest's phone: the tables in play, and the games to open one with. */
import { useEffect, useState } from "preact/hooks";
import { type GameInfo, GAMES, teamsAt, titleOf } from "../games/registry";
import { act, api, type ApiError } from "../shared/api";
import { Badge } from "../shared/badge";
import { useAttempt, useHandler } from "../shared/hooks";
import { inContext, t, tx } from "../shared/i18n";
import type { Live } from "../shared/live";
import { Prompt } from "../shared/prompt";
import { toast } from "../shared/toast";
import type { LobbyTable, OpenedTable, PartyView } from "../shared/wire";
import { listed } from "../shared/words";
import { devicePage } from "./device";
import { GameChoices } from "./game-choices";
import { NewTable } from "./new-table";
import { TableScreen } from "./table";
import { canCarryOn, type GameView, isInvited, isOwnMove, isSeated, seatName } from "./view";
import { statusOf, whyClosed } from "./words";

function hasFreeSeat(table: LobbyTable): boolean {
  return table.seats.some((seat) => !seat.name && !seat.held_for);
}

function Players({ table }: { table: LobbyTable }) {
  const taken = table.seats.filter((seat) => seat.name);
  return (
    <>
      {taken.map((seat, place) => (
        <span key={place} class="table-player">
          <Badge guest={seat.guest} />
          <bdi>{seatName(seat)}</bdi>
          {place < taken.length - 1 && listed(["", ""], "commas")}
        </span>
      ))}
    </>
  );
}

interface Props {
  live: Live<unknown>;
  party: PartyView;
  guest: string;
  ballIsOn: boolean;
  /** The table on screen. */
  at: string | null;
  goTo(table: string | null): void;
}

/** A table that is not listed has closed, or is too new to be listed yet. The laptop says which, and why. */
function useReturnWhenClosed(party: PartyView, table: string): void {
  useEffect(() => {
    if (party.room.some(({ id }) => id === table)) return undefined;
    let wanted = true;
    const goBack = (why?: GameView["public"]["why_closed"]) => {
      if (!wanted) return;
      toast(whyClosed(why));
      // In place of the table, so that Back does not lead to it again.
      location.replace(`${location.pathname}#games`);
    };
    api<GameView>("GET", `tables/${table}`).then(
      // A round has no status, and is no table to sit at either.
      ({ public: { status = "closed", why_closed: why } }: { public: Partial<GameView["public"]> }) =>
        status === "closed" && goBack(why),
      (error: ApiError) => error.code === "not_found" && goBack(),
    );
    return () => void (wanted = false);
  }, [party, table]);
}

function AtTable({ live, party, at, goTo }: Props & { at: string }) {
  const view = live.tables[at] as GameView | undefined;
  const [wantsRematch, setWantsRematch] = useState(false);
  const rematch = view?.public.rematch;
  useReturnWhenClosed(party, at);
  const follow = useHandler(goTo);
  useEffect(() => {
    if (wantsRematch && rematch) follow(rematch);
  }, [wantsRematch, rematch, follow]);
  if (view) {
    // A table's view is not sent again when the host hides its game. A rematch that is open already can be joined.
    const noRematch = party.hidden_games.includes(view.game) && !rematch;
    const shown = { ...view, table_actions: view.table_actions.filter(({ type }) => !noRematch || type !== "rematch") };
    return <TableScreen view={shown} onLeave={() => goTo(null)} onRematch={() => setWantsRematch(true)} />;
  }
  return (
    <div class="column stack centred">
      <p role="status">{t("One moment…")}</p>
      <button onClick={() => goTo(null)}>{t("Back to the games room")}</button>
    </div>
  );
}

export function Lobby(props: Props) {
  const { live, party, guest, at, goTo } = props;
  const [opening, setOpening] = useState<GameInfo | null>(null);
  const { run } = useAttempt();
  const offered = GAMES.filter(({ id }) => !party.hidden_games.includes(id));
  const putAway = opening && !offered.includes(opening) ? opening.id : null;
  useEffect(() => {
    if (!putAway) return;
    toast(t("The host has put {game} away for this party.", { game: titleOf(putAway) }));
    setOpening(null);
  }, [putAway]);
  if (at) return <AtTable key={at} {...props} at={at} />;

  const enter = ({ id, device_token: token }: OpenedTable) => {
    setOpening(null);
    if (token) location.assign(devicePage(token, location.pathname));
    else goTo(id);
  };
  const viewOf = (table: LobbyTable) => live.tables[table.id] as GameView | undefined;
  const visit = async (table: LobbyTable, first?: "sit" | "carry_on") => {
    if (first && !(await run(() => act(table.id, { type: first })))) return;
    enter({ id: table.id, device_token: viewOf(table)?.device_token ?? undefined });
  };
  const accept = (table: LobbyTable) => {
    // Those who shared this phone join a rematch together, from the table that they played at.
    const before = party.room.find(
      (other) => viewOf(other)?.public.rematch === table.id && viewOf(other)?.device_token,
    );
    return before ? visit(before) : visit(table, "sit");
  };
  const wayTo = (table: LobbyTable): [text: string, due: boolean, go: () => unknown] => {
    if (isSeated(table, guest)) {
      if (canCarryOn(table)) return [t("Carry on"), true, () => visit(table, "carry_on")];
      return [t(inContext("go back to a table", "Return")), isOwnMove(viewOf(table)), () => visit(table)];
    }
    if (!hasFreeSeat(table)) return [t(inContext("button: watch a table game", "Watch")), false, () => visit(table)];
    if (teamsAt(table.game, table)) return [t("Pick a team"), true, () => visit(table)];
    return [t("Take a seat"), true, () => visit(table, "sit")];
  };
  const row = (table: LobbyTable) => {
    const [text, due, go] = wayTo(table);
    return (
      <li key={table.id} class="panel seat">
        <div class="row">
          <div class="grow">
            <h3>{titleOf(table.game)}</h3>
            <p class="small">
              <Players table={table} />
            </p>
            <p class="small muted">{isOwnMove(viewOf(table)) ? t("Your move") : statusOf(table)}</p>
          </div>
          <button class={due ? "primary" : ""} onClick={go}>
            {text}
          </button>
        </div>
      </li>
    );
  };
  // The oldest, so that a new one never takes its place under a finger.
  const invitation = party.room.find((table) => isInvited(table, guest));
  // A hidden game's players may finish it, but nobody else is asked to join or watch.
  const isOthers = (table: LobbyTable) =>
    !isSeated(table, guest) && !isInvited(table, guest) && !party.hidden_games.includes(table.game);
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
      {invitation && (
        <Prompt label={t("Invitation")} class="panel lit stack tight centred">
          <h2>{t("A seat is held for you")}</h2>
          <p>
            {invitation.seats.some((seat) => seat.name)
              ? tx("{game}, with {players}", {
                  game: titleOf(invitation.game),
                  players: <Players table={invitation} />,
                })
              : titleOf(invitation.game)}
          </p>
          <div class="table-ways">
            <button class="primary" onClick={() => accept(invitation)}>
              {t("Take my seat")}
            </button>
            <button onClick={() => run(() => act(invitation.id, { type: "decline_seat" }))}>{t("Not now")}</button>
          </div>
        </Prompt>
      )}
      {section(t("Your tables"), (table) => isSeated(table, guest) && table.status !== "over")}
      {section(t("Seats free"), (table) => isOthers(table) && hasFreeSeat(table))}
      <GameChoices games={offered} quickFirst={props.ballIsOn} onChoose={setOpening} />
      {section(
        t(inContext("heading: tables to watch", "Watch")),
        (table) => isOthers(table) && !hasFreeSeat(table) && table.status !== "over",
      )}
      {section(t("Just finished"), (table) => isSeated(table, guest) && table.status === "over")}
      {opening && (
        <NewTable
          info={opening}
          guest={guest}
          guests={party.guests}
          onOpened={enter}
          onClose={() => setOpening(null)}
        />
      )}
    </div>
  );
}
