/** The Round tab, which follows the round from the deal to the unmasking and round again. */
import { useEffect } from "preact/hooks";
import { BreakOrEnd } from "../../../shared/console/between-rounds";
import { JoinRehearsal } from "../../../shared/console/join-rehearsal";
import { Columns, type ConsoleProps, Panel } from "../../../shared/console/parts";
import { t } from "../../../shared/i18n";
import { isUnderWay, roundOf, stillUnmasking } from "../round";
import { Story } from "../story";
import { Play } from "./play";
import { RunningOrder } from "./running-order";
import { Unmasking } from "./unmasking";

export function RoundTab(shown: ConsoleProps) {
  const props = { ...shown, round: roundOf(shown.live) };
  const { party, round, nameOf } = props;
  const underWay = isUnderWay(round);
  // Each stage starts with its main button, which would otherwise be left above the screen.
  useEffect(() => void scrollTo(0, 0), [party.round, underWay]);
  if (party.round && !round) return <p role="status">{t("One moment…")}</p>;
  const rehearsal = party.rehearsal && <JoinRehearsal {...props} />;
  if (round && underWay) {
    return (
      <Play key={round.id} {...props} round={round}>
        {rehearsal}
      </Play>
    );
  }
  return (
    <RunningOrder key={party.round} {...props}>
      {round?.public.phase === "abandoned" && (
        <p class="panel">
          {t("Round {number} was abandoned. It does not count, and no card was shown.", {
            number: round.public.number,
          })}
        </p>
      )}
      {round?.public.phase === "unmasked" && (
        <Columns>
          <>
            <Unmasking {...props} round={round} />
            {!stillUnmasking(round) && <BreakOrEnd party={party} />}
          </>
          {round.public.players.length > 0 && (
            <Panel title={t("Who was who")}>
              <div class="scrolls" tabIndex={0}>
                <Story ball={round.public} nameOf={nameOf} pace="behind" />
              </div>
            </Panel>
          )}
        </Columns>
      )}
      {rehearsal}
    </RunningOrder>
  );
}
