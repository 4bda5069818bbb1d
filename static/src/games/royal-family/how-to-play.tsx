import { t, tx } from "../../shared/i18n";
import { sentences } from "../../shared/words";
import { Faces } from "./cards";
import { CastleFace } from "./castle";
import { Spot } from "./spot";
import type { CastleView } from "./wire";
import { castleSummary } from "./words";

const BARE = { seat: 0, wall: null, siege: [], wall_left: 0, royals: [], damage: [], damage_total: 0, prisoner: null };
const EXAMPLES: CastleView[] = [
  {
    ...BARE,
    suit: "spades",
    status: "active",
    wall: "8S",
    wall_left: 8,
    royals: ["QS"],
    damage_total: 6,
    persuasion: [],
    threats: [],
    support: 0,
  },
  { ...BARE, suit: "clubs", status: "undeveloped", persuasion: ["9C", "7C"], threats: ["4H"], support: 12 },
];

function Lesson({ title, cards, children }: { title: string; cards: string; children: string }) {
  return (
    <>
      <h3>{title}</h3>
      <div class="rf-lesson">
        <Faces cards={cards.split(" ")} />
        <p>{children}</p>
      </div>
    </>
  );
}

export function HowToPlay() {
  return (
    <>
      <p>
        {tx(
          "<b>To win, knock down your opponent's castles.</b> A castle falls at 20 damage, and whoever has none left in the war loses. In a Quick game the first to fall decides.",
        )}
      </p>
      <div class="rf-board rf-castles rf-near">
        {EXAMPLES.map((castle) => (
          <Spot
            key={castle.suit}
            class={`rf-castle rf-${castle.status}`}
            label={sentences(t("An example castle."), castleSummary(castle))}
          >
            <CastleFace castle={castle} />
          </Spot>
        ))}
      </div>
      <h3>{t("Your turn")}</h3>
      <p>
        {tx(
          "Take one card from a pile or the deck, and play it at once. You can use <b>cards of your colour</b>, and any 2. Whatever you can do lights up.",
        )}
      </p>
      <Lesson title={t("First, crown a royal")} cards="KS QS">
        {t(
          "A King, Queen or Jack moves into the castle of its suit. Without a royal there, that suit's raids do no damage.",
        )}
      </Lesson>
      <Lesson title={t("Then raid")} cards="9S">
        {t(
          "A 3 to 10 is a soldier, and raids for its number. A raid can also kill or kidnap a royal no higher than your best, or rescue yours from the dungeon.",
        )}
      </Lesson>
      <Lesson title={t("Walls stop raids")} cards="8S">
        {t(
          "A soldier can be the wall of its own castle. The enemy must battle it down first, with soldiers that add up to it. A higher card upgrades a wall, and any repairs a damaged one.",
        )}
      </Lesson>
      <Lesson title={t("Win over your ally")} cards="9C 7C">
        {t(
          "Clubs (for Black) or diamonds (for Red) persuade your second castle. At 20 it joins: a second life, and twice the soldiers. Spades and hearts can threaten the enemy's ally, which takes persuasion away.",
        )}
      </Lesson>
      <Lesson title={t("Beware the 2s")} cards="2D">
        {t("Taken from a pile, an assassin kills an enemy royal. Drawn from the deck, it kills one of yours.")}
      </Lesson>
      <Lesson title={t("Bury what they want")} cards="KH">
        {t(
          "Any card can go on a pile instead. Only the top of a pile can be taken, so cover your opponent's best card.",
        )}
      </Lesson>
      <Lesson title={t("Who goes when")} cards="joker">
        {t(
          "Each round deals three new cards and has three turns. In the Age of Uprising, the colour with fewer of those cards goes first and third. A joker changes the Age, and in Oppression it is the colour with more.",
        )}
      </Lesson>
      <p class="muted">
        {t(
          "A fallen castle's soldiers fight on for your other one. Tap a castle to see its cards, or the discard to look through the piles.",
        )}
      </p>
    </>
  );
}
