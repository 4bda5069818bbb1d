/** The card in play, and who has how many marbles in. */

import { Mask } from "../../shared/art";
import { PlayingCard } from "../../shared/card";
import { rankLetter, rankName } from "../../shared/card-names";
import { t, tx } from "../../shared/i18n";
import { sentences } from "../../shared/words";
import { GlassIcon } from "./glass";
import type { CardView, GameEvent, MarbleView, Public } from "./wire";
import { drew, type NameOf, powerOf, youDrew } from "./words";

export function Face({ card }: { card: CardView }) {
  if (card.suit) return <PlayingCard rank={rankLetter(card.rank)} suit={card.suit} />;
  return (
    <PlayingCard caption={rankName(card.rank)}>
      <Mask class="" />
    </PlayingCard>
  );
}

interface Props {
  view: Public;
  nameOf: NameOf;
}

interface DrawnProps extends Props {
  showing: GameEvent | null;
  /** The seat that is called "You". */
  reader: number | null;
}

/** A move's card stays on show while the move is animated, though the server has drawn the next. */
export function Drawn({ view, nameOf, showing, reader }: DrawnProps) {
  if (showing?.kind === "cut") {
    return (
      <div class="mb-drawn mb-cut">
        {showing.cards.map(({ seat, card }) => (
          <span key={seat} class={showing.highest.includes(seat) ? "" : "mb-beaten"}>
            <GlassIcon side={view.players[seat]?.side ?? 0} />
            <Face card={card} />
          </span>
        ))}
      </div>
    );
  }
  const played = showing && "card" in showing ? showing : view.turn;
  if (!played) return null;
  const { seat, card } = played;
  return (
    <div class="mb-drawn">
      <span
        key={`${seat} ${card.rank} ${card.suit} ${showing ? "" : view.turn?.draw}`}
        class={showing ? "" : "mb-flip"}
      >
        <Face card={card} />
      </span>
      <div>
        <p class="mb-drew">
          <GlassIcon side={view.players[seat]?.side ?? 0} />
          {seat === reader ? youDrew(card) : tx(drew(card), { name: <bdi>{nameOf(seat)}</bdi>, number: card.rank })}
        </p>
        <p class="mb-power">
          {sentences(powerOf(card), played === view.turn && view.turn.again && t("Then another card."))}
        </p>
      </div>
    </div>
  );
}

/** `marbles` are as the board shows them, so that one is not counted in before it gets there. */
export function Players({
  view,
  marbles,
  nameOf,
  playing,
}: Props & { marbles: MarbleView[]; playing: number | undefined }) {
  const { players, teams, goal } = view;
  const seats = players.map((_, seat) => seat);
  const groups = teams ? [0, 1].map((team) => seats.filter((seat) => seat % 2 === team)) : seats.map((seat) => [seat]);
  return (
    <ul class="mb-players plain-list" aria-label={t("Players")}>
      {groups.map((group) => {
        const arrived = marbles.filter(({ seat, hole }) => group.includes(seat) && hole.startsWith("lane")).length;
        // Translators: how many of a player's marbles have reached the lane.
        const progress = t("{arrived} of {goal} in", { arrived: Math.min(arrived, goal), goal });
        const resigned = group.some((seat) => players[seat]?.resigned);
        return (
          <li key={group[0]} class={group.includes(playing ?? -1) ? "mb-playing" : ""}>
            {group.map((seat) => (
              <p key={seat} class={seat === playing ? "mb-name mb-playing" : "mb-name"}>
                <GlassIcon side={players[seat]?.side ?? 0} spoken />
                <bdi>{nameOf(seat)}</bdi>
              </p>
            ))}
            <p class="mb-count">{resigned ? t("Resigned") : progress}</p>
          </li>
        );
      })}
    </ul>
  );
}
