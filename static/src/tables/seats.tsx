/** The seats of a table that has not started, and the menu of one that has. */
import { useEffect, useRef, useState } from "preact/hooks";
import { teamsAt } from "../games/registry";
import { Icon } from "../shared/art";
import { config } from "../shared/config";
import { inContext, t } from "../shared/i18n";
import { LanguagePicker } from "../shared/language";
import { Prompt } from "../shared/prompt";
import { Sheet } from "../shared/sheet";
import { toast } from "../shared/toast";
import type { Level, OccupantView, TableOffer, TableVerb } from "../shared/wire";
import { isolated } from "../shared/words";
import { Occupant } from "./occupant";
import { BotSkill } from "./skill";
import { type GameView, seatNames } from "./view";

interface Props {
  view: GameView;
  send(action: TableOffer & { level?: Level }): Promise<boolean>;
  onLeave?(): void;
}

/** Tells those at the table when someone whose seat was held will not take it. */
function useDeclines(seats: OccupantView[], seated: boolean): void {
  const before = useRef(seats);
  useEffect(() => {
    before.current.forEach(({ held_for: hold }, number) => {
      const now = seats[number];
      if (seated && hold && !now?.held_for && !now?.name) {
        toast(t("{name} is not coming, so anyone may take that seat.", { name: isolated(hold.name) }));
      }
    });
    before.current = seats;
  }, [seats, seated]);
}

export function OpenSeats({ view, send, onLeave }: Props) {
  const [level, setLevel] = useState(config.default_level);
  const { seats } = view.public;
  useDeclines(seats, view.seat !== null);
  const offered = (type: TableVerb, seat?: number) =>
    view.table_actions.find((action) => action.type === type && (seat === undefined || action.seat === seat));
  const leave = offered("stand") ?? offered("close");
  const row = (occupant: OccupantView, seat: number) => (
    <li key={seat} class="panel seat">
      <div class="row">
        <Icon name={occupant.bot ? "bot" : "person"} />
        <span class={occupant.name ? "grow" : "grow muted"}>
          <Occupant occupant={occupant} />
        </span>
        {offered("sit", seat) && !occupant.held_for && (
          <button class="primary" onClick={() => send({ type: "sit", seat })}>
            {t("Sit here")}
          </button>
        )}
        {offered("seat_bot", seat) && (
          <button onClick={() => send({ type: "seat_bot", seat, level })}>{t("Add a bot")}</button>
        )}
      </div>
    </li>
  );
  const rows = seats.map(row);
  const teams = teamsAt(view.game, view.public);
  const titleOf = (team: number[], index: number) => {
    if (view.seat === null || view.hands) return t("Team {number}", { number: index + 1 });
    return team.includes(view.seat) ? t("Your team") : t("The other team");
  };
  return (
    <>
      {teams ? (
        teams.map((team, index) => (
          <section key={index} class="stack tight table-team" aria-label={titleOf(team, index)}>
            <h2>{titleOf(team, index)}</h2>
            <ol class="plain-list stack tight">{team.map((seat) => rows[seat])}</ol>
          </section>
        ))
      ) : (
        <ol class="plain-list stack tight">{rows}</ol>
      )}
      {offered("seat_bot") && <BotSkill game={view.game} value={level} onChange={setLevel} />}
      <p class="muted centred small">{t("Others join from Games on their phones.")}</p>
      {leave && (
        <Prompt label={t(inContext("a table", "Leaving"))} class="stack">
          <button onClick={async () => (await send(leave)) && onLeave?.()}>{t("Leave this table")}</button>
        </Prompt>
      )}
    </>
  );
}

export function TableMenu({ view, send, onLeave, onClose }: Props & { onClose(): void }) {
  const [asking, setAsking] = useState<TableOffer | null>(null);
  const names = seatNames(view.public);
  const isMine = (seat?: number) => seat === view.seat && !view.hands;
  const label = ({ type, seat = -1 }: TableOffer) => {
    const name = names[seat] ?? "";
    const labels: Partial<Record<TableVerb, string>> = {
      hand_to_bot: isMine(seat) ? t("Let a bot play for me") : t("Let a bot play for {name}", { name }),
      resign: isMine(seat) ? t("Resign") : t("Resign for {name}", { name }),
      close: t("Close this table"),
    };
    return labels[type];
  };
  const question = ({ type, seat = -1 }: TableOffer) => {
    if (type === "close") return t("Close this table?");
    return isMine(seat) ? t("Resign?") : t("Resign for {name}?", { name: names[seat] ?? "" });
  };
  const isOwn = (action: TableOffer) => Number(action.seat === view.seat);
  const actions = view.table_actions.filter(label).sort((a, b) => isOwn(b) - isOwn(a));
  const go = async (action: TableOffer) => {
    if (!(await send(action))) return;
    onClose();
    if (action.type === "close") onLeave?.();
  };
  if (asking) {
    return (
      <Sheet title={question(asking)} onClose={onClose}>
        <p>{t("This cannot be taken back.")}</p>
        <div class="pair">
          <button onClick={() => setAsking(null)}>{t("No")}</button>
          <button class="danger" onClick={() => go(asking)}>
            {t("Yes")}
          </button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title={t("This table")} onClose={onClose}>
      {actions.map((action) => (
        <button key={label(action)} onClick={() => (action.type === "hand_to_bot" ? go(action) : setAsking(action))}>
          {label(action)}
        </button>
      ))}
      <p class="muted small">
        {actions.length
          ? t(
              "A seat can be taken back from a bot at any time, and a bot's win does not score. You can act for someone else once they have kept the table waiting a while, but never while they are at the ball.",
            )
          : t("There is nothing for you to change here.")}
      </p>
      <LanguagePicker named />
    </Sheet>
  );
}
