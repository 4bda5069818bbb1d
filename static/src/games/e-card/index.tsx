import { Toggle } from "../../shared/controls";
import { inContext, type Message, msg, t, tx } from "../../shared/i18n";
import type { Animation, GameModule, OptionsProps } from "../contract";
import { Board } from "./board";
import { FigureCard } from "./figures";
import type { Card, GameEvent, Wire } from "./wire";
import { describe, describeResult } from "./words";

// Translators: between the pictures of two cards; about 8 letters at most.
const BEATS = inContext("E-Card", "beats");
// Translators: between the pictures of two cards; about 8 letters at most.
const TIES = inContext("E-Card", "ties");

const MEETINGS: [Card, Message, Card, Message][] = [
  ["emperor", BEATS, "citizen", msg("1 point to the Emperor side")],
  ["citizen", BEATS, "slave", msg("1 point to the Emperor side")],
  ["slave", BEATS, "emperor", msg("5 points to the Slave side")],
  ["citizen", TIES, "citizen", msg("Both are out. Play again")],
];

function HowToPlay() {
  return (
    <>
      <p>
        {tx(
          "<b>To win, outguess your opponent over 12 rounds.</b> One of you holds the Emperor, the other the Slave, and you each have four Citizens.",
        )}
      </p>
      <ul class="ec-meetings plain-list stack">
        {MEETINGS.map(([first, verb, second, outcome]) => (
          <li key={first + second}>
            <FigureCard figure={first} />
            <span class="display">{t(verb)}</span>
            <FigureCard figure={second} />
            <span>{t(outcome)}</span>
          </li>
        ))}
      </ul>
      <h3>{t("Your turn")}</h3>
      <p>{t("Tap a card and place it face down. When both are down, they are turned over together.")}</p>
      <h3>{t("The bluff")}</h3>
      <p>
        {t(
          "The Slave side wins only by playing the Slave at the very moment of the Emperor. The Emperor side must slip the Emperor past. After four ties the two must meet.",
        )}
      </p>
      <h3>{t("The match")}</h3>
      <p>
        {t(
          "A round ends when someone scores, and you get your cards back. You swap sides after every third round. The higher score wins. If it is level, you play one decider with two cards each.",
        )}
      </p>
    </>
  );
}

function Options({ options, onChange }: OptionsProps<Wire>) {
  return (
    <Toggle
      label={t("Take turns to place first")}
      hint={t("Otherwise you both choose at once.")}
      checked={options.ordered === true}
      onChange={(ordered) => onChange({ ...options, ordered })}
    />
  );
}

// As long as the cards take to turn and the verdict to appear, in the style sheets.
const REVEAL_MS = 900;

const animation: Animation<GameEvent> = {
  timing: ({ kind }) => (kind === "revealed" ? { steps: 1, ms: REVEAL_MS } : null),
  caption: () => t("Turning the cards…"),
};

export default { Board, HowToPlay, Options, animation, describe, describeResult } satisfies GameModule<Wire>;
