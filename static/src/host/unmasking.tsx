/** Stepping the TV through the unmasking. */
import { type Ball, REVEALS, type Round } from "../games/masquerade/types";
import { resultWords } from "../games/masquerade/words";
import { act, api } from "../shared/api";
import { useAttempt } from "../shared/hooks";
import { type InRound, Panel } from "./parts";

const LAST = REVEALS.length - 1;
const STEPS = ["the nobles", "the magistrates", "the assassins", "everyone", "the timeline", "the awards", "the score"];

/** While the TV has cards yet to turn, which the console must not give away. */
export function stillUnmasking(round: Round | null): boolean {
  return round?.public.phase === "unmasked" && (round.public.reveal ?? 0) < REVEALS.indexOf("everyone");
}

/** The round without the parts that the TV has yet to reach. */
export function toldSoFar(ball: Ball): Ball {
  const reached = (step: (typeof REVEALS)[number]) => (ball.reveal ?? 0) >= REVEALS.indexOf(step);
  return { ...ball, log: reached("timeline") ? ball.log : [], awards: reached("awards") ? ball.awards : [] };
}

export function Unmasking({ party, round }: InRound) {
  const { busy, run } = useAttempt();
  const { result, reveal } = round.public;
  const at = reveal ?? 0;
  const go = (step: number) =>
    run(async () => {
      await act(round.id, { type: "reveal", step });
      if (party.tv.scene !== "auto") await api("PUT", "tv", { scene: "auto" });
    });
  return (
    <Panel title="The unmasking" lit={at < LAST}>
      {result && <p class={`display verdict centred team-${result.winner}`}>{resultWords(result)[0]}</p>}
      <p class="centred" role="status">
        Step {at + 1} of {REVEALS.length}: {STEPS[at]}
      </p>
      {at < LAST && (
        <button class="primary big" aria-disabled={busy} onClick={() => go(at + 1)}>
          Show {STEPS[at + 1]}
        </button>
      )}
      <div class="pair">
        <button class="quiet" disabled={at === 0} onClick={() => go(at - 1)}>
          Step back
        </button>
        {at < LAST && (
          <button class="quiet" aria-disabled={busy} onClick={() => go(LAST)}>
            Skip to the end
          </button>
        )}
      </div>
    </Panel>
  );
}
