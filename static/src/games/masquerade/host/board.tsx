/** The whole of refereeing a round with real cards: the first kill, and each card that goes to the board. */
import { useRef, useState } from "preact/hooks";
import { Confirm, Panel } from "../../../shared/console/parts";
import { useAttempt } from "../../../shared/hooks";
import { t } from "../../../shared/i18n";
import { actIn, may } from "../round";
import type { Board as BoardAction, BoardRole, How } from "../wire";
import type { InRound } from "./props";

// A tap this soon, by either of two hosts, is more likely for the same card than for another.
const JUST_TAPPED_MS = 10_000;

export function Board({ round }: InRound) {
  const { busy, run } = useAttempt();
  const [again, setAgain] = useState<BoardAction | null>(null);
  const ball = round.public;
  const latest = ball.log[ball.log.length - 1];
  const seen = useRef({ id: latest?.id, at: -Infinity });
  if (seen.current.id !== latest?.id) seen.current = { id: latest?.id, at: Date.now() };

  const tap = (action: BoardAction) => {
    const isAlike = latest?.kind === "board" && latest.card === action.card;
    if (isAlike && Date.now() - seen.current.at < JUST_TAPPED_MS) setAgain(action);
    else run(() => actIn(round, action));
  };
  const arrestsAreOver = ball.result !== null || ball.grace === "last_breath";
  const card = (label: string, card: BoardRole, how: How) => {
    const { dealt, out } = ball.tally[card];
    return (
      <button
        disabled={!may(round, "board") || out === dealt || (how === "arrested" && arrestsAreOver)}
        aria-disabled={busy}
        onClick={() => tap({ type: "board", card, how, out })}
      >
        {label}
      </button>
    );
  };
  return (
    // Translators: where the cards of assassins and magistrates who are out are shown.
    <Panel title={t("The board")}>
      {ball.options.opening && (
        <button
          class={may(round, "first_kill") ? "primary" : ""}
          disabled={!may(round, "first_kill")}
          onClick={() => run(() => actIn(round, { type: "first_kill" }))}
        >
          {t("The first kill")}
        </button>
      )}
      {card(t("An assassin was arrested"), "assassin", "arrested")}
      <div class="pair">
        {card(t("An assassin was killed"), "assassin", "killed")}
        {card(t("A magistrate was killed"), "magistrate", "killed")}
      </div>
      <p class="muted small">{t("Nobles, guards and an arrested magistrate do not go on the board.")}</p>
      {again && (
        <Confirm
          title={t("Another one?")}
          yes={t("Yes, another")}
          work={() => actIn(round, again)}
          onClose={() => setAgain(null)}
        >
          <p>{t("That card has just gone on the board. Go on only if this is a second one.")}</p>
        </Confirm>
      )}
    </Panel>
  );
}
