import { useState } from "preact/hooks";
import type { GameInfo } from "../games/registry";
import { postOnce } from "../shared/api";
import { config } from "../shared/config";
import { byName, Choice, Problem, Toggle } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { inContext, t } from "../shared/i18n";
import { Sheet } from "../shared/sheet";
import type { Named, OpenedTable } from "../shared/wire";
import { Loaded } from "./loaded";
import { ANYONE, type Player, PlayerField, seatRequest } from "./player-field";
import { BotSkill } from "./skill";

const paces = (): [number, string][] => [
  [1.6, t(inContext("a game's pace", "Leisurely"))],
  [1, t(inContext("a game's pace", "Usual"))],
  [0.5, t(inContext("a game's pace", "Brisk"))],
];

interface Props {
  info: GameInfo;
  guest: string;
  guests: Named[];
  onOpened(table: OpenedTable): void;
  onClose(): void;
}

export function NewTable({ info, guest, guests, onOpened, onClose }: Props) {
  const [count, setCount] = useState(info.seats[0] ?? 2);
  const [players, setPlayers] = useState<Record<number, Player>>({});
  const [wantsTeams, setWantsTeams] = useState(false);
  const [level, setLevel] = useState(config.default_level);
  const [pace, setPace] = useState(config.default_pace);
  const [options, setOptions] = useState({});
  const [page, setPage] = useState<"rules" | "extra" | null>(null);
  const { busy, problem, run } = useAttempt("inline");
  const inTeams = info.teams ? ([] as number[]).concat(...info.teams) : [];
  const teams = wantsTeams && inTeams.length === count;
  // The other seats. In teams, the opener's partner comes first.
  const others = (teams ? inTeams : Array.from({ length: count }, (_, seat) => seat)).slice(1);
  const playerAt = (seat: number) => players[seat] ?? ANYONE;
  const labelOf = (seat: number) => {
    if (teams) return [t("Your partner"), t("First opponent"), t("Second opponent")][others.indexOf(seat)] ?? "";
    return count === 2 ? t("Your opponent") : t("Player {number}", { number: seat + 1 });
  };
  const pickable = (seat: number) => {
    const taken = [guest, ...others.filter((other) => other !== seat).map((other) => playerAt(other).guest)];
    return byName(guests).filter(({ id }) => id === playerAt(seat).guest || !taken.includes(id));
  };

  const open = () => {
    const seats = Array.from({ length: count }, (_, seat) =>
      seat ? seatRequest(playerAt(seat), seat + 1, level) : guest,
    );
    const table = { game: info.id, seats, options: { ...options, ...(teams && { teams }), pace } };
    run(async () => onOpened(await postOnce<OpenedTable>("tables", table)));
  };

  return (
    <Sheet
      title={page === "rules" ? t("How to play {game}", { game: info.title }) : info.title}
      onClose={page ? () => setPage(null) : onClose}
    >
      <Loaded game={info.id}>
        {(game) =>
          page === "rules" ? (
            <div class="how-to-play stack">
              <game.HowToPlay />
            </div>
          ) : page === "extra" && game.Extra ? (
            <game.Extra.Page />
          ) : (
            <>
              <div class="pair">
                <button onClick={() => setPage("rules")}>{t("How to play")}</button>
                {game.Extra && <button onClick={() => setPage("extra")}>{game.Extra.title}</button>}
              </div>
              {info.seats.length > 1 && (
                <Choice
                  label={t("Players")}
                  value={count}
                  choices={info.seats.map((n) => [n, String(n)])}
                  onChange={setCount}
                />
              )}
              {inTeams.length === count && (
                <Toggle label={t("Teams")} hint={t("Two against two.")} checked={teams} onChange={setWantsTeams} />
              )}
              {others.map((seat) => (
                <PlayerField
                  key={seat}
                  label={labelOf(seat)}
                  number={seat + 1}
                  player={playerAt(seat)}
                  guests={pickable(seat)}
                  onChange={(player) => setPlayers({ ...players, [seat]: player })}
                />
              ))}
              {others.some((seat) => playerAt(seat).kind === "bot") && (
                <BotSkill game={info.id} value={level} onChange={setLevel} />
              )}
              {game.Options && <game.Options seats={count} options={options} onChange={setOptions} />}
              <Choice label={t("Pace")} value={pace} choices={paces()} onChange={setPace} />
              <div class="sheet-foot stack">
                <Problem error={problem} />
                <button class="primary" disabled={busy} onClick={open}>
                  {t("Open the table")}
                </button>
              </div>
            </>
          )
        }
      </Loaded>
    </Sheet>
  );
}
