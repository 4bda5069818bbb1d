import { Sheet } from "../../shared/sheet";
import { Ace, Face, Faces, Keep } from "./cards";
import type { CardId, Castle } from "./types";
import { castleSummary, rankOf, titled } from "./words";

const GOAL = 20;

function Meter({ value, words, kind }: { value: number; words: string; kind: string }) {
  return (
    <span class={`rf-meter ${kind}`}>
      <span class="rf-fill" style={{ width: `${(100 * Math.max(0, value)) / GOAL}%` }} />
      <span>
        <b>{value}</b>/{GOAL} {words}
      </span>
    </span>
  );
}

function Wall({ castle: { wall, wall_left, siege } }: { castle: Castle }) {
  if (!wall) return <span class="rf-wall">No wall</span>;
  return (
    <span key={wall} class="rf-wall rf-built">
      <span>
        Wall {wall_left}
        {siege.length > 0 && ` of ${rankOf(wall)}`}
      </span>
    </span>
  );
}

/** A castle as it lies on the table. The button or figure around it speaks for it. */
export function CastleFace({ castle }: { castle: Castle }) {
  const { suit, status, royals, prisoner } = castle;
  if (status === "fallen") {
    return (
      <span class="rf-ruin">
        <Keep ruined />
        {titled(suit)}: fallen
      </span>
    );
  }
  if (status === "undeveloped") {
    const points = (cards: CardId[], sign: string, kind: string) =>
      cards.map((card) => (
        <span key={card} class={kind}>
          {sign + rankOf(card)}
        </span>
      ));
    return (
      <>
        <span class="rf-wall rf-aloof">Not in the war yet</span>
        <span class="rf-court">
          <Ace suit={suit} faceDown />
          <span class="rf-points">
            {points(castle.persuasion, "+", "rf-plus")}
            {points(castle.threats, "−", "rf-minus")}
          </span>
        </span>
        <Meter value={castle.support} words="persuaded" kind="rf-support" />
      </>
    );
  }
  return (
    <>
      <Wall castle={castle} />
      <span class="rf-court">
        <Ace suit={suit} />
        {royals.length ? <Faces cards={royals} small /> : <span class="rf-vacant">No royal</span>}
        {prisoner && (
          <span key={prisoner} class="rf-dungeon">
            <Face card={prisoner} small />
          </span>
        )}
      </span>
      <Meter value={castle.damage_total} words="damage" kind="rf-damage" />
    </>
  );
}

export function CardGroups({ groups }: { groups: [string, CardId[]][] }) {
  return (
    <>
      {groups
        .filter(([, cards]) => cards.length)
        .map(([title, cards]) => (
          <div key={title} class="rf-group">
            <h3>{title}</h3>
            <Faces cards={cards} />
          </div>
        ))}
    </>
  );
}

export function CastleSheet({ castle, onClose }: { castle: Castle; onClose(): void }) {
  const groups: [string, CardId[]][] = [
    ["Royals", castle.royals],
    ["Wall", castle.wall ? [castle.wall] : []],
    ["Attacking the wall", castle.siege],
    ["Damage", castle.damage],
    ["In the dungeon", castle.prisoner ? [castle.prisoner] : []],
    ["Persuasion", castle.persuasion],
    ["Threats", castle.threats],
  ];
  return (
    <Sheet title={`The castle of ${castle.suit}`} onClose={onClose}>
      <p>{castleSummary(castle)}</p>
      <CardGroups groups={groups} />
    </Sheet>
  );
}
