/** How to play, drawn on the same board as the game. */

import { inContext, type Message, msg, t, tx } from "../../shared/i18n";
import { sentences } from "../../shared/words";
import { Board, type Mark } from "./board";
import { Face } from "./drawn";
import { MARBLES_EACH, NEAREST_SIDE, ownerOf } from "./geometry";
import type { CardView, Hole } from "./wire";
import { killOrBump } from "./words";

const LAYOUT = { sides: [0, 2], quarters: NEAREST_SIDE };
const LOWER_PART = "-310 -115 620 425";

const track = (...numbers: number[]): Hole[] => numbers.map((number) => `track-${number}`);
const between = (first: number, last: number): Hole[] =>
  track(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** Ruby's first marble follows each trail. `others` places more marbles by number. */
function Picture(props: { label: string; trails: Hole[][]; others?: Record<number, Hole>; viewBox?: string }) {
  const holes: Partial<Record<number, Hole>> = { 0: props.trails[0]?.[0], ...props.others };
  const marbles = Array.from({ length: 2 * MARBLES_EACH }, (_, marble) => ({
    seat: ownerOf(marble),
    hole: holes[marble] ?? "home",
    ready: false,
  }));
  const marks = props.trails.map((trail): Mark => ({
    kind: "forced",
    marble: 0,
    hole: trail[trail.length - 1] ?? "",
    trail,
  }));
  return <Board layout={LAYOUT} marbles={marbles} marks={marks} label={props.label} viewBox={props.viewBox} />;
}

const POWERS: [ranks: string[], power: Message][] = [
  [
    ["A", "6", "joker"],
    msg("<b>Ace, 6, Joker.</b> Bring a marble out of home, or move (the 6 goes 6, the others 1). Draw again."),
  ],
  [["Q", "K"], msg("<b>Queen, King.</b> Move 1 and draw again.")],
  [["J"], msg("<b>Jack.</b> Move 1, or trade places with another colour. Draw again.")],
  [["4"], msg("<b>4.</b> Go 4 backward. From your start, that is almost a whole lap saved.")],
  [["7"], msg("<b>7.</b> Move 7, or share the steps between two marbles.")],
];

const cardOf = (rank: string): CardView => ({ rank, suit: rank === "joker" ? null : "spades" });

export function HowToPlay() {
  return (
    <>
      <p>
        {tx(
          "<b>To win, race your four marbles round the board and up your own lane.</b> They leave home one at a time, and go clockwise.",
        )}
      </p>
      <Picture
        label={t("A marble leaves home, laps the board and enters its lane")}
        trails={[["home", ...between(0, 54), "lane-4"]]}
      />
      <h3>{t("Your turn")}</h3>
      <p>
        {t(
          "A card is drawn for you. If it gives you a choice, tap a marble and then where it should go. If not, it plays itself.",
        )}
      </p>
      <h3>{t(inContext("Marbles", "The cards"))}</h3>
      <p>{t("A number moves a marble that far. These do more:")}</p>
      {POWERS.map(([ranks, power]) => (
        <div key={ranks[0]} class="mb-powers">
          <span>
            {ranks.map((rank) => (
              <Face key={rank} card={cardOf(rank)} />
            ))}
          </span>
          <p>{tx(power)}</p>
        </div>
      ))}
      <h3>{t(killOrBump(inContext("any party", "Kills and blocks"), msg("Bumps and blocks")))}</h3>
      <Picture
        label={t("A marble lands on another colour")}
        trails={[between(1, 6)]}
        others={{ 4: "track-6" }}
        viewBox="-310 10 470 300"
      />
      <p>
        {t(
          "Land on another colour and it goes back home. Your own colour you can neither pass nor land on, and you cannot start while any marble is on your start hole. If you can move, you must.",
        )}
      </p>
      <h3>{t("The fast track and the bull's eye")}</h3>
      <Picture
        label={t("A marble hops round the gold corners, or steps into the middle")}
        trails={[track(5, 19, 33, 47, 48, 49), ["track-5", "bullseye"]]}
        viewBox={LOWER_PART}
      />
      <p>
        {t(
          "Stop on a gold corner, and your very next card can hop that marble from corner to corner, one step a hop. It gets off by the corner before your lane.",
        )}
      </p>
      <p>
        {t(
          "With one step left on a gold corner you may enter the bull's eye. A Jack, Queen or King then brings you out close to your lane. No other card will.",
        )}
      </p>
      <h3>{t("Finishing")}</h3>
      <p>
        {t(
          "The lane is safe, but needs an exact count and allows no jumping. The first with all four in wins. In Quick, two are enough.",
        )}
      </p>
      <h3>{t("Teams")}</h3>
      <p>
        {sentences(
          t(
            "Partners sit opposite and need all eight in, or any four in Quick. A 7 can be shared with your partner, and once you have finished your cards move their marbles.",
          ),
          t(
            killOrBump(
              inContext("any party", "Partners can kill each other, and sometimes have to."),
              msg("Partners can bump each other, and sometimes have to."),
            ),
          ),
        )}
      </p>
    </>
  );
}
