/** A player's own screen from the deal to the unmasking, on their phone or at the desk. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useKeyboardPlace } from "../../../shared/keyboard";
import { may } from "../round";
import { BallClock, Tally } from "../status";
import type { Role } from "../wire";
import { resultWords } from "../words";
import { Peek } from "./peek";
import { ClaimsToAnswer, Instruction, Prompt } from "./prompts";
import { Reports, type SeatProps } from "./reports";

interface Props extends SeatProps {
  card: Role | null;
  stale: boolean;
  onLook(): void;
  /** Fills the middle of the screen. */
  children?: ComponentChildren;
}

export function Seat({ card, stale, onLook, children, ...seat }: Props) {
  const { round } = seat;
  const ball = round.public;
  const mustLook = may(round, "look");
  const standing = ball.players.find((player) => player.id === seat.guest)?.standing;
  // On a small screen, the instruction that follows a report is above where the button was.
  useEffect(() => scrollTo(0, 0), [standing, round.private?.claim?.status]);
  const screen = useKeyboardPlace<HTMLDivElement>([".seat-prompts"]);
  return (
    <div ref={screen} class="seat-screen">
      {ball.result ? (
        <Prompt title={resultWords(ball.result)[0]}>
          <p>{resultWords(ball.result)[1]}</p>
          <p class="muted">Keep your card hidden until the unmasking.</p>
        </Prompt>
      ) : (
        <BallClock round={round} stale={stale} />
      )}
      <Tally ball={ball} />
      <div class="stack seat-prompts" aria-live="polite" tabIndex={-1}>
        {!round.private && (
          <Prompt title="You are watching">
            <p>You are not in this round. The host can admit you as a noble, or deal you in next time.</p>
          </Prompt>
        )}
        {round.private && ball.phase === "dealt" && (
          <Prompt title={mustLook ? "Your card has come" : "You are ready"}>
            <p>
              {mustLook
                ? "Shield your screen, then look."
                : "Pocket your phone. Take it out if you are killed or arrested."}
            </p>
          </Prompt>
        )}
        <ClaimsToAnswer {...seat} />
        <Instruction {...seat} />
      </div>
      {/* It gives away the reader's card, so a screen reader must not say it unasked. */}
      {round.private?.notice && <p class="panel small muted">{round.private.notice}</p>}
      <div class="seat-middle">{children}</div>
      {round.private && (
        <div class="stack tight">
          <Peek role={card} lit={mustLook} onLook={onLook} />
          <Reports {...seat} />
        </div>
      )}
    </div>
  );
}
