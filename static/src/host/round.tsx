/** The Round tab, which follows the round from the deal to the unmasking and round again. */
import { useEffect } from "preact/hooks";
import { Story } from "../games/masquerade/story";
import { isUnderWay } from "../games/masquerade/types";
import { Deal } from "./deal";
import { Lesson } from "./lesson";
import { Columns, type Evening, Panel } from "./parts";
import { Play } from "./play";
import { JoinRehearsal } from "./rehearsal";
import { stillUnmasking, toldSoFar, Unmasking } from "./unmasking";

export function RoundTab(evening: Evening) {
  const { party, round, nameOf } = evening;
  // Each stage starts with its main button, which would otherwise be left above the screen.
  useEffect(() => void scrollTo(0, 0), [party.round, isUnderWay(round)]);
  if (party.round && !round) return <p role="status">One moment…</p>;
  if (round && isUnderWay(round)) return <Play key={round.id} {...evening} round={round} />;
  const unmasked = round?.public.phase === "unmasked";
  const deal = <Deal key={party.round} {...evening} />;
  const rehearsal = party.rehearsal && <JoinRehearsal {...evening} />;
  if (!unmasked) {
    return (
      <Columns>
        <>
          {round && (
            <p class="panel">Round {round.public.number} was abandoned. It does not count, and no card was shown.</p>
          )}
          {rehearsal}
          <Lesson {...evening} />
        </>
        {deal}
      </Columns>
    );
  }
  return (
    <Columns>
      <>
        <Unmasking {...evening} round={round} />
        {!stillUnmasking(round) && deal}
      </>
      <>
        <Panel title="Who was who">
          <Story ball={toldSoFar(round.public)} nameOf={nameOf} />
        </Panel>
        {!stillUnmasking(round) && <Lesson {...evening} />}
        {rehearsal}
      </>
    </Columns>
  );
}
