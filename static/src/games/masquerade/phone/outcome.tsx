/** An unmasked round as one guest sees it, on their phone or at the desk. */
import { useEffect } from "preact/hooks";
import { msg, t, tx } from "../../../shared/i18n";
import { WhichCard } from "../held";
import { ROLES } from "../roles";
import { hasReached } from "../round";
import { Story } from "../story";
import { resultWords } from "../words";
import { Confession, Vote } from "./deaths";
import { Note } from "./instruction";
import type { SeatProps } from "./report";

const WON = {
  assassin: msg("You were an assassin, so <strong>you win!</strong>"),
  magistrate: msg("You were a magistrate, so <strong>you win!</strong>"),
  black_noble: msg("You were a black noble, so <strong>you win!</strong>"),
  red_noble: msg("You were a red noble, so <strong>you win!</strong>"),
};
const LOST = {
  assassin: msg("You were an assassin, so <strong>you lose this one.</strong>"),
  magistrate: msg("You were a magistrate, so <strong>you lose this one.</strong>"),
  black_noble: msg("You were a black noble, so <strong>you lose this one.</strong>"),
  red_noble: msg("You were a red noble, so <strong>you lose this one.</strong>"),
};

/** What an unmasked round still asks of a guest. */
export function Afterwards(props: SeatProps) {
  const { round, guest, send } = props;
  const me = round.public.players.find(({ id }) => id === guest);
  const onPaper = round.public.options.cards === "paper";
  return (
    <>
      {onPaper && (
        <section class="stack tight centred">
          <h2>{t("Which card did you hold?")}</h2>
          <WhichCard held={me?.card ?? null} onPick={(held) => send({ type: "held", card: held })} />
          <p class="muted small">{t("It counts in the night's score. Tap it again to take it back.")}</p>
        </section>
      )}
      <Confession key={round.id} {...props} />
      <Vote {...props} />
    </>
  );
}

export function Outcome(props: SeatProps) {
  const { round, guest, nameOf } = props;
  useEffect(() => void scrollTo(0, 0), []);
  const ball = round.public;
  if (!ball.result) return null;
  const me = ball.players.find(({ id }) => id === guest);
  const onPaper = ball.options.cards === "paper";
  // Not sooner, as a neighbour may be looking at this screen.
  const card = (onPaper || hasReached(ball, "everyone")) && me?.card;
  const [headline, why] = resultWords(ball.result);
  return (
    <div class="column stack loose">
      <Note title={headline}>
        <p>{why}</p>
        {card && <p>{tx((ROLES[card].team === ball.result.winner ? WON : LOST)[card])}</p>}
        {!me && !onPaper && (
          <p class="muted">{t("You were not in this round. Ask the host to deal you into the next one.")}</p>
        )}
      </Note>
      <Afterwards {...props} />
      <Story ball={ball} nameOf={nameOf} pace="behind" />
    </div>
  );
}
