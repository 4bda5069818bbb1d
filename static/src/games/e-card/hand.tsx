import { useState } from "preact/hooks";
import { PlayingCard } from "../../shared/card";
import { worded } from "../../shared/coded";
import { type Message, msg, t } from "../../shared/i18n";
import { useKeyboardPlace } from "../../shared/keyboard";
import { Prompt } from "../../shared/prompt";
import { toast } from "../../shared/toast";
import type { BoardProps } from "../contract";
import { FigureCard } from "./figures";
import type { Private, Side, Wire } from "./wire";

const AIMS: Record<Side, Message> = {
  emperor: msg("Keep your Emperor away from their Slave."),
  slave: msg("Catch their Emperor with your Slave."),
};

/** Choosing and placing are two taps, because a card that is down cannot be taken back. */
export function Hand({ mine, public: table, seat, actions, send, busy }: BoardProps<Wire> & { mine: Private }) {
  const moment = `${seat}/${table.round}/${table.play}`;
  const [picked, setPicked] = useState({ moment, index: -1 });
  const index = picked.moment === moment && actions.length ? picked.index : -1;
  const action = actions.find(({ card }) => card === mine.hand[index]);
  const whyWait = mine.why_wait_coded && worded(mine.why_wait_coded);
  const explain = () => toast(whyWait ?? t("Tap one of your cards first."));
  const hand = useKeyboardPlace<HTMLDivElement>(
    [".ec-cards [aria-disabled='false']"],
    `${moment}/${actions.length > 0}`,
  );

  return (
    <Prompt label={t("Your hand")}>
      <div ref={hand} class="ec-hand stack tight">
        <p class={actions.length ? "table-prompt lit" : "table-prompt"}>{whyWait ?? t(AIMS[mine.side])}</p>
        <div class="ec-cards">
          {mine.hand.map((figure, place) =>
            // Face down once one is placed, or a glance at what is left would tell which.
            mine.placed ? (
              <PlayingCard key={place} look="back" />
            ) : (
              <button
                key={place}
                aria-pressed={place === index}
                aria-disabled={!actions.length}
                onClick={() => (actions.length ? setPicked({ moment, index: place }) : explain())}
              >
                <FigureCard figure={figure} />
              </button>
            ),
          )}
        </div>
        <button
          class={action ? "primary" : ""}
          aria-disabled={!action || busy}
          onClick={() => (action ? send(action) : explain())}
        >
          {action ? t("Place it face down") : actions.length ? t("Choose a card") : t("Wait")}
        </button>
      </div>
    </Prompt>
  );
}
