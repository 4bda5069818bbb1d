/** One of the other seats, in the form that opens a table. */
import { Choice } from "../shared/controls";
import { house } from "../shared/house";
import { t, tx } from "../shared/i18n";
import { SealInput } from "../shared/seal";
import type { Level, Named } from "../shared/wire";
import { isolated } from "../shared/words";

export interface Player {
  kind: "open" | "shared" | "bot";
  /** A guest's id, or "" for nobody on the list. */
  guest: string;
  name: string;
  seal: string;
}

export const ANYONE: Player = { kind: "open", guest: "", name: "", seal: "" };

// Long enough for the phone to go round the other players.
const SEAL_IDLE_MS = 90_000;

const kinds = (): [Player["kind"], string][] => [
  // Translators: where another player will play. Three such choices share a row on a phone.
  ["open", t("Their phone")],
  ["shared", t("This phone")],
  ["bot", t("A bot")],
];

/** The seat as the server takes it. `number` counts from 1. */
export function seatRequest({ kind, guest, name, seal }: Player, number: number, level: Level): object | null {
  if (kind === "bot") return { bot: level };
  if (kind === "open") return guest ? { invite: guest } : null;
  return guest ? { guest, seal } : { shared: name.trim() || t("Player {number}", { number }) };
}

interface Props {
  label: string;
  number: number;
  player: Player;
  /** Those who can be picked. */
  guests: Named[];
  onChange(player: Player): void;
}

export function PlayerField({ label, number, player, guests, onChange }: Props) {
  const change = (part: Partial<Player>) => onChange({ ...player, ...part });
  const shared = player.kind === "shared";
  const picked = guests.find(({ id }) => id === player.guest);
  return (
    <div class="stack tight">
      <Choice
        label={label}
        value={player.kind}
        choices={kinds()}
        onChange={(kind) => change({ kind, seal: "", guest: kind === "bot" ? "" : player.guest })}
      />
      {player.kind !== "bot" && guests.length > 0 && (
        <select
          aria-label={t("Who is player {number}", { number })}
          value={player.guest}
          onChange={(event) => change({ guest: event.currentTarget.value, seal: "" })}
        >
          <option value="">{shared ? t("Pick a guest, to be scored…") : t("Anyone, or invite a guest…")}</option>
          {guests.map(({ id, name }) => (
            <option key={id} value={id}>
              {/* An option can hold only text, so no Badge. */}
              {house.badges[id] ? `${house.badges[id]} · ${isolated(name)}` : name}
            </option>
          ))}
        </select>
      )}
      {shared && picked && (
        <label class="field">
          <span>
            {tx("{name}, type your seal to agree. It is on your slip, or under You on your phone.", {
              name: <bdi>{picked.name}</bdi>,
            })}
          </span>
          <SealInput seal={player.seal} idleMs={SEAL_IDLE_MS} onChange={(seal) => change({ seal })} />
        </label>
      )}
      {shared && !picked && (
        <input
          aria-label={t("Name of player {number}", { number })}
          placeholder={guests.length ? t("Or type any name") : t("Their name")}
          value={player.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      )}
    </div>
  );
}
