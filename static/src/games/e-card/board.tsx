import { PlayingCard } from "../../shared/card";
import { inContext, type Message, msg, plural, t } from "../../shared/i18n";
import type { BoardProps } from "../contract";
import { Emblem, FigureCard } from "./figures";
import { Hand } from "./hand";
import type { Public, RevealView, Side, Wire } from "./wire";
import { reward, verdict } from "./words";

const SIDES: Record<Side, Message> = { emperor: msg("Emperor side"), slave: msg("Slave side") };
const NEW_SIDES: Record<Side, Message> = {
  // Translators: under a player's name, just after sides have been swapped.
  emperor: msg("Now the Emperor"),
  slave: msg("Now the Slave"),
};

/** The twelve rounds, each in its winner's colour and pointing to their side of the table. */
function Rounds({ table, seats, names }: { table: Public; seats: number[]; names: string[] }) {
  return (
    <ol class="ec-rounds plain-list" aria-label={t(inContext("E-Card", "Rounds"))}>
      {table.rounds.map(({ winner, points }, index) => (
        <li
          key={index}
          class={winner === null ? "" : winner === seats[0] ? "ec-left" : "ec-right"}
          aria-current={index + 1 === table.round && table.phase !== "over" ? "step" : undefined}
        >
          <span class="spoken">
            {winner === null
              ? t("Round {round}", { round: index + 1 })
              : t("Round {round}: {name}", { round: index + 1, name: names[winner] ?? "" })}
          </span>
          {winner !== null && points}
        </li>
      ))}
    </ol>
  );
}

function Slot({ table, seat, shown }: { table: Public; seat: number; shown: RevealView | null }) {
  const figure = shown?.cards[seat];
  if (shown && figure) {
    const fate = shown.winner === null ? "" : shown.winner === seat ? "ec-won" : "ec-lost";
    return (
      <div key={`${shown.round}/${shown.play}`} class={`ec-slot ec-turned ${fate}`}>
        <PlayingCard look="back" />
        <FigureCard figure={figure} />
      </div>
    );
  }
  return (
    <div key="down" class={`ec-slot ${table.phase === "turning" ? "ec-trembling" : ""}`}>
      {table.ready[seat] && <PlayingCard look="back" label={t("A card, face down")} />}
    </div>
  );
}

interface PlayerProps {
  table: Public;
  seat: number;
  name: string;
  place: string;
  shown: RevealView | null;
  /** Sides have just changed, so the card on show may be the other side's. */
  swapped: boolean;
}

function Player({ table, seat, name, place, shown, swapped }: PlayerProps) {
  const side = table.emperor === seat ? "emperor" : "slave";
  const held = t(plural("{count} card in hand", "{count} cards in hand"), { count: table.hand_sizes[seat] ?? 0 });
  const down = t(shown ? "Next card is down" : "Card is down");
  const score = table.scores[seat] ?? 0;
  return (
    <div class={`ec-player ${place}`}>
      <p class="ec-name">
        <bdi>{name}</bdi>
        <b aria-hidden="true">{score}</b>
        <span class="spoken">{t(plural("{count} point", "{count} points"), { count: score })}</span>
      </p>
      <p class="ec-side">
        <Emblem figure={side} /> {t((swapped && shown ? NEW_SIDES : SIDES)[side])}
      </p>
      <Slot {...{ table, seat, shown }} />
      <p class={table.ready[seat] ? "ec-state ec-ready" : "ec-state"}>
        {table.phase === "over" ? "" : table.ready[seat] ? down : held}
      </p>
    </div>
  );
}

function caption(table: Public, shown: RevealView | null, names: string[]): [string, string] {
  if (table.phase === "turning") return [t("Both cards are down…"), ""];
  if (!shown) return [table.phase === "over" ? "" : t("One card each, face down"), ""];
  if (table.phase === "last_cards") return [verdict(shown), t("Only the Emperor and the Slave are left.")];
  return [verdict(shown), reward(shown, names)];
}

/** The table with the round, the sides and the score as they were before these cards were turned. */
function beforeReveal<T extends Public>(table: T, { round, cards, winner, points }: RevealView): T {
  const [emperor, slave] = [cards.indexOf("emperor"), cards.indexOf("slave")];
  return {
    ...table,
    emperor: emperor >= 0 ? emperor : slave >= 0 ? 1 - slave : table.emperor,
    round,
    decider: round > table.rounds.length,
    scores: table.scores.map((score, seat) => (seat === winner ? score - points : score)),
    rounds: table.rounds.map((each, index) => (index + 1 === round ? { ...each, winner: null } : each)),
  };
}

export function Board(props: BoardProps<Wire>) {
  const { private: mine, seat, names, labels, surface } = props;
  const { showing } = props.replay;
  const table = showing?.kind === "revealed" ? beforeReveal(props.public, showing) : props.public;
  // The reader is on the left. A shared device changes hands, and its sides must stay where they are.
  const seats = seat === 1 && !props.shared ? [1, 0] : [0, 1];
  // The last two cards stay face up until this viewer chooses or places the next.
  const shown = table.phase === "turning" || mine?.placed ? null : table.last_reveal;
  const [headline, detail] = caption(table, shown, names);
  const latest = table.log[table.log.length - 1];
  const swapped = !showing && (latest?.kind === "decider" || (latest?.kind === "sides" && latest.round > 1));
  return (
    <div class={`ec-board ec-${surface}`}>
      <h2>
        {table.decider
          ? t("The decider")
          : t("Round {round} of {rounds}", { round: table.round, rounds: table.rounds.length })}
        {swapped && <span class="ec-swap">{t(table.decider ? "New sides" : "Sides swap")}</span>}
      </h2>
      <Rounds {...{ table, seats, names }} />
      <div class="ec-duel">
        {seats.map((at, place) => (
          <Player
            key={at}
            {...{ table, shown, swapped }}
            seat={at}
            name={labels[at] ?? ""}
            place={place ? "ec-right" : "ec-left"}
          />
        ))}
        <div key={shown ? `${shown.round}/${shown.play}` : ""} class={shown ? "ec-verdict ec-after" : "ec-verdict"}>
          <p class="display">{headline}</p>
          <p>{detail}</p>
        </div>
      </div>
      {mine && table.status === "playing" && !table.seats[seat ?? 0]?.bot && <Hand {...props} mine={mine} />}
    </div>
  );
}
