/** The round's controls on a referee's own page. They know no more than the TV. */
import { t } from "../../../shared/i18n";
import { isUnderWay, type RoundView } from "../round";
import { Play } from "./play";
import type { InRound } from "./props";
import { Unmasking } from "./unmasking";

export function RefereeTab({ round, ...props }: Omit<InRound, "round"> & { round: RoundView | null }) {
  if (round && isUnderWay(round)) return <Play key={round.id} {...props} round={round} />;
  return (
    <>
      {round?.public.phase === "unmasked" && <Unmasking {...props} round={round} />}
      <p class="panel muted">
        {t(
          "The next round is dealt from the laptop's console. Then you can start it, pause it, record and undo from here.",
        )}
      </p>
    </>
  );
}
