import { suitName } from "../../shared/card-names";
import { type Message, msg, t, tx } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { Ace, Face, Faces, Keep } from "./cards";
import { TO_FALL, TO_JOIN } from "./constants";
import type { Card, CastleView } from "./wire";
import { castleName, castleSummary, rankOf } from "./words";

// Translators: on a narrow bar; about 12 letters beside the numbers.
const PERSUADED = msg("<b>{value}</b>/{goal} persuaded");
// Translators: on a narrow bar; about 12 letters beside the numbers.
const DAMAGE = msg("<b>{value}</b>/{goal} damage");

interface MeterProps {
  value: number;
  goal: number;
  words: Message<"value" | "goal">;
  kind: string;
}

function Meter({ value, goal, words, kind }: MeterProps) {
  return (
    <span class={`rf-meter ${kind}`}>
      <span class="rf-fill" style={{ width: `${(100 * value) / goal}%` }} />
      <span>{tx(words, { value, goal })}</span>
    </span>
  );
}

function Wall({ castle: { wall, wall_left, siege } }: { castle: CastleView }) {
  if (!wall) return <span class="rf-wall">{t("No wall")}</span>;
  return (
    <span key={wall} class="rf-wall rf-built">
      <span>
        {siege.length > 0
          ? t("Wall {left} of {whole}", { left: wall_left, whole: rankOf(wall) })
          : t("Wall {points}", { points: wall_left })}
      </span>
    </span>
  );
}

/** A castle as it lies on the table. The button or figure around it has the label for screen readers. */
export function CastleFace({ castle }: { castle: CastleView }) {
  const { suit, status, royals, prisoner } = castle;
  if (status === "fallen") {
    return (
      <span class="rf-ruin">
        <Keep ruined />
        {/* Translators: under the ruin of that suit's castle. */}
        {t("Fallen: {suit}", { suit: suitName(suit) })}
      </span>
    );
  }
  if (status === "undeveloped") {
    const points = (cards: Card[], sign: string, kind: string) =>
      cards.map((card) => (
        <span key={card} class={kind}>
          {sign + rankOf(card)}
        </span>
      ));
    return (
      <>
        <span class="rf-wall rf-aloof">{t("Not in the war yet")}</span>
        <span class="rf-court">
          <Ace suit={suit} faceDown />
          <span class="rf-points">
            {points(castle.persuasion, "+", "rf-plus")}
            {points(castle.threats, "−", "rf-minus")}
          </span>
        </span>
        {castle.support < 0 ? (
          <span class="rf-meter rf-support">
            <span>{tx("Threat of <b>{points}</b>", { points: -castle.support })}</span>
          </span>
        ) : (
          <Meter value={castle.support} goal={TO_JOIN} words={PERSUADED} kind="rf-support" />
        )}
      </>
    );
  }
  return (
    <>
      <Wall castle={castle} />
      <span class="rf-court">
        <Ace suit={suit} />
        {royals.length ? <Faces cards={royals} small /> : <span class="rf-vacant">{t("No royal")}</span>}
        {prisoner && (
          <span key={prisoner} class="rf-dungeon">
            <Face card={prisoner} small />
          </span>
        )}
      </span>
      <Meter value={castle.damage_total} goal={TO_FALL} words={DAMAGE} kind="rf-damage" />
    </>
  );
}

export function CardGroups({ groups }: { groups: [string, Card[]][] }) {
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

export function CastleSheet({ castle, onClose }: { castle: CastleView; onClose(): void }) {
  const groups: [string, Card[]][] = [
    [t("Royals"), castle.royals],
    [t("Wall"), castle.wall ? [castle.wall] : []],
    [t("Attacking the wall"), castle.siege],
    [t("Damage"), castle.damage],
    [t("In the dungeon"), castle.prisoner ? [castle.prisoner] : []],
    [t("Persuasion"), castle.persuasion],
    [t("Threats"), castle.threats],
  ];
  return (
    <Sheet title={castleName(castle.suit)} onClose={onClose}>
      <p>{castleSummary(castle)}</p>
      <CardGroups groups={groups} />
    </Sheet>
  );
}
