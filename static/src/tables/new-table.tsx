import { useState } from "preact/hooks";
import type { GameInfo } from "../games/registry";
import { postOnce } from "../shared/api";
import { config } from "../shared/config";
import { Choice, Problem } from "../shared/controls";
import { useAttempt } from "../shared/hooks";
import { Sheet } from "../shared/sheet";
import type { OpenedTable } from "../shared/wire";
import { Loaded } from "./loaded";
import { BOT_LEVELS } from "./view";

type Kind = "open" | "bot" | "shared";

const KINDS: [Kind, string][] = [
  ["open", "Their phone"],
  ["shared", "This phone"],
  ["bot", "A bot"],
];
const PACES: [number, string][] = [
  [1.6, "Leisurely"],
  [1, "Usual"],
  [0.5, "Brisk"],
];

interface Props {
  info: GameInfo;
  guest: string;
  onOpened(table: OpenedTable): void;
  onClose(): void;
}

export function NewTable({ info, guest, onOpened, onClose }: Props) {
  const [count, setCount] = useState(info.seats[0] ?? 2);
  const [kinds, setKinds] = useState<Record<number, Kind>>({});
  const [names, setNames] = useState<Record<number, string>>({});
  const [level, setLevel] = useState(config.default_level);
  const [pace, setPace] = useState(config.default_pace);
  const [options, setOptions] = useState({});
  const [page, setPage] = useState<"rules" | "extra" | null>(null);
  const { busy, problem, run } = useAttempt("inline");
  const others = Array.from({ length: count - 1 }, (_, index) => index + 2);
  const kindOf = (player: number) => kinds[player] ?? "open";

  const open = () => {
    const seat = (player: number) =>
      ({ open: null, bot: { bot: level }, shared: { shared: names[player]?.trim() || `Player ${player}` } })[
        kindOf(player)
      ];
    const seats = [guest, ...others.map(seat)];
    run(async () =>
      onOpened(await postOnce<OpenedTable>("tables", { game: info.id, seats, options: { ...options, pace } })),
    );
  };

  return (
    <Sheet
      title={page === "rules" ? `How to play ${info.title}` : info.title}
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
                <button onClick={() => setPage("rules")}>How to play</button>
                {game.Extra && <button onClick={() => setPage("extra")}>{game.Extra.title}</button>}
              </div>
              {info.seats.length > 1 && (
                <Choice
                  label="Players"
                  value={count}
                  choices={info.seats.map((n) => [n, String(n)])}
                  onChange={setCount}
                />
              )}
              {others.map((player) => (
                <div key={player} class="stack tight">
                  <Choice
                    label={count === 2 ? "Your opponent" : `Player ${player}`}
                    value={kindOf(player)}
                    choices={KINDS}
                    onChange={(kind) => setKinds({ ...kinds, [player]: kind })}
                  />
                  {kindOf(player) === "shared" && (
                    <input
                      aria-label={`Name of player ${player}`}
                      placeholder="Their name"
                      value={names[player] ?? ""}
                      onInput={(event) => setNames({ ...names, [player]: event.currentTarget.value })}
                    />
                  )}
                </div>
              ))}
              {others.some((player) => kindOf(player) === "bot") && (
                <Choice label="Bot's skill" value={level} choices={BOT_LEVELS} onChange={setLevel} />
              )}
              {game.Options && <game.Options seats={count} options={options} onChange={setOptions} />}
              <Choice label="Pace" value={pace} choices={PACES} onChange={setPace} />
              <div class="sheet-foot stack">
                <Problem error={problem} />
                <button class="primary" disabled={busy} onClick={open}>
                  Open the table
                </button>
              </div>
            </>
          )
        }
      </Loaded>
    </Sheet>
  );
}
