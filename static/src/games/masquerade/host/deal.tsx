/** Setting up a round and dealing it. The server suggests the counts, and judges the host's own. */
import { useState } from "preact/hooks";
import { postOnce } from "../../../shared/api";
import { config } from "../../../shared/config";
import { Panel } from "../../../shared/console/parts";
import { Problem, Toggle } from "../../../shared/controls";
import { useAttempt, useFetched } from "../../../shared/hooks";
import { counted } from "../../../shared/words";
import { REVEALS } from "../round";
import type { Advice, Counts, RoundOptions } from "../wire";
import type { BetweenRounds } from "./props";
import { type Chosen, playersOf, WhoIsIn } from "./who-is-in";

const { min_players: MIN_PLAYERS, max_players: MAX_PLAYERS, defaults: DEFAULTS } = config.round;
const BY_HEAD_COUNT: (keyof RoundOptions)[] = ["assassins", "magistrates", "game_seconds"];

interface Draft {
  chosen: Chosen;
  edits: Partial<RoundOptions>;
}

// Outside the component, so that a visit to another tab loses nothing.
const drafts = new Map<string, Draft>();

const countsText = ({ assassins, magistrates }: Counts) =>
  `${counted(assassins, "assassin")} and ${counted(magistrates, "magistrate")}`;

function NumberField({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }) {
  // Half-typed text stays as it is until the field is left.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <div class="number">
      <span aria-hidden="true">{label}</span>
      <div>
        <button aria-label={`${label}: one less`} onClick={() => onChange(Math.max(1, Math.ceil(value) - 1))}>
          −
        </button>
        <input
          aria-label={label}
          inputMode="numeric"
          maxLength={4}
          value={typed ?? Math.round(value * 10) / 10}
          onInput={({ currentTarget }) => {
            const digits = (currentTarget.value = currentTarget.value.replace(/\D/g, ""));
            setTyped(digits);
            if (Number(digits)) onChange(Number(digits));
          }}
          onBlur={() => setTyped(null)}
        />
        <button aria-label={`${label}: one more`} onClick={() => onChange(Math.floor(value) + 1)}>
          +
        </button>
      </div>
    </div>
  );
}

function Options({
  options,
  advice,
  edit,
}: {
  options: RoundOptions;
  advice: Advice;
  edit(edits: Partial<RoundOptions>): void;
}) {
  const number = (
    label: string,
    key: Exclude<keyof RoundOptions, "opening" | "arrest_check" | "remember_cards">,
    unit = 1,
  ) => <NumberField label={label} value={options[key] / unit} onChange={(value) => edit({ [key]: value * unit })} />;
  const differs = (counts: Counts) =>
    counts.assassins !== options.assassins || counts.magistrates !== options.magistrates;
  const take = ({ assassins, magistrates }: Counts) => edit({ assassins, magistrates });
  const { balance } = advice;
  return (
    <>
      {advice.one_kill_can_end_it && (
        <p class="panel small">With so few players, one kill can end the round. It is at its best with 20 to 30.</p>
      )}
      {balance && differs(balance) && (
        <div class="panel lit stack tight">
          <p>
            {balance.side === "red" ? "Red" : "Black"} has won {balance.rounds} rounds in a row. To even it up:
          </p>
          <button onClick={() => take(balance)}>Use {countsText(balance)}</button>
        </div>
      )}
      <div class="stack tight">
        {number("Assassins", "assassins")}
        {number("Magistrates", "magistrates")}
        {number("Minutes", "game_seconds", 60)}
      </div>
      {differs(advice) && (
        <button class="quiet" onClick={() => take(advice)}>
          Back to the usual {countsText(advice)}
        </button>
      )}
      <Toggle
        label="Opening rule"
        hint="The assassins must make an early first kill, or forfeit. It gets new players moving."
        checked={options.opening}
        onChange={(opening) => edit({ opening })}
      />
      <details>
        <summary>More options</summary>
        <div class="stack tight">
          {options.opening && number("Opening, in seconds", "opening_seconds")}
          {options.opening && number("Last chance, in seconds", "window_seconds")}
          {number("Grace for the dying, in seconds", "grace_seconds")}
          <Toggle
            label="Take every arrest on trust"
            hint="An arrester with no feather does not have to confirm on their phone."
            checked={options.arrest_check === "trust"}
            onChange={(trust) => edit({ arrest_check: trust ? "trust" : "confirm" })}
          />
          <Toggle
            label="Keep shown cards on the TV"
            hint="Otherwise an arrested guest's card shows for ten seconds."
            checked={options.remember_cards}
            onChange={(keep) => edit({ remember_cards: keep })}
          />
        </div>
      </details>
    </>
  );
}

/** What carries over from the last round: its house rules, and its counts if the head count is the same. */
function carriedOver({ round }: BetweenRounds, players: number): Partial<RoundOptions> {
  if (!round) return {};
  const kept = [...Object.keys(DEFAULTS), ...(round.public.players.length === players ? BY_HEAD_COUNT : [])];
  return Object.assign(
    {},
    ...Object.entries(round.public.options).map(([key, value]) => kept.includes(key) && { [key]: value }),
  );
}

export function Deal(props: BetweenRounds) {
  const { party, round } = props;
  const key = `${party.id} ${party.round}`;
  const [draft, setDraft] = useState<Draft>(
    drafts.get(key) ?? { chosen: { group: round ? "last" : "arrived", except: {} }, edits: {} },
  );
  drafts.set(key, draft);
  const { busy, problem, run } = useAttempt("inline");
  const seats = playersOf(props, draft.chosen);
  const fits = seats.length >= MIN_PLAYERS && seats.length <= MAX_PLAYERS;
  const advice = useFetched<Advice>(fits ? `deal?players=${seats.length}` : null);
  // Only the host's choices are sent. The server fills in the rest, so stale advice is never dealt.
  const options = { ...carriedOver(props, seats.length), ...draft.edits };
  const tvIsMidShow = party.tv.scene === "lesson" || (round?.public.reveal ?? Infinity) < REVEALS.length - 1;
  return (
    <Panel title={`Round ${(round?.public.number ?? 0) + 1}`} lit={fits && !tvIsMidShow}>
      <button
        class={fits && !tvIsMidShow ? "primary big" : "big"}
        disabled={busy || !fits}
        onClick={() => run(() => postOnce("tables", { game: "masquerade", seats, options }))}
      >
        {round ? "Deal again" : "Deal"} to {counted(seats.length, "player")}
      </button>
      <Problem error={problem} />
      {!fits && (
        <p>
          A round needs {MIN_PLAYERS} to {MAX_PLAYERS} players.{" "}
          {party.guests.length < MIN_PLAYERS ? (
            <a href="#guests">Add more guests.</a>
          ) : (
            seats.length < MIN_PLAYERS && "Wait for more to arrive, or choose them here."
          )}
        </p>
      )}
      <WhoIsIn {...props} chosen={draft.chosen} onChange={(chosen) => setDraft({ ...draft, chosen })} />
      {fits && advice && (
        <Options
          advice={advice}
          options={{ ...DEFAULTS, ...advice, ...options }}
          edit={(edits) => setDraft({ ...draft, edits: { ...draft.edits, ...edits } })}
        />
      )}
    </Panel>
  );
}
