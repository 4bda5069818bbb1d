/** The TV: it picks the scene, and frames it. */
import { isUnderWay, type Round, roundOf } from "../games/masquerade/types";
import { TvTable } from "../room/tv-table";
import type { GameView } from "../room/types";
import { useFetched } from "../shared/hooks";
import { type Live, useLive } from "../shared/live";
import { mount, NotConnected } from "../shared/page";
import type { Party } from "../shared/types";
import { type NameOf, namesOf } from "../shared/words";
import { Ballroom } from "./ballroom";
import { Door } from "./door";
import { Footer } from "./footer";
import { Lesson } from "./lesson";
import { RoundScene } from "./round";
import { ScoreScene } from "./score";
import { Everyone, Unmasking } from "./unmasking";

function PastRound({ id, nameOf }: { id: string; nameOf: NameOf }) {
  const past = useFetched<Round>(`tables/${id}`);
  return past && <Everyone ball={past.public} nameOf={nameOf} />;
}

function Scene({ live, party }: { live: Live; party: Party }) {
  const round = roundOf(live);
  const { scene, step, table } = party.tv;
  const nameOf = namesOf(party);
  // The round's view follows the party's by a moment, and the door must not flash up in between.
  if (party.round && !round) return null;
  if (round && isUnderWay(round))
    return <RoundScene key={round.id} round={round} party={party} lost={live.status !== "connected"} />;
  if (scene === "lesson") return <Lesson step={step} />;
  if (scene === "score") return <ScoreScene live={live} />;
  if (scene === "table" && table) {
    if (party.tables.some(({ id, game }) => id === table && game === "masquerade"))
      return <PastRound key={table} id={table} nameOf={nameOf} />;
    const view = live.tables[table] as GameView | undefined;
    if (view) return <TvTable view={view} />;
  }
  if (scene === "auto" && round?.public.phase === "unmasked")
    return <Unmasking ball={round.public} nameOf={nameOf} live={live} />;
  return <Door party={party} abandoned={scene === "auto" && round !== null} />;
}

function Tv() {
  const live = useLive();
  const { party } = live;
  if (!party || live.status === "gone") return <NotConnected status={live.status} />;
  const atTable = party.tv.scene === "table" && party.room.some(({ id }) => id === party.tv.table);
  return (
    <>
      {!atTable && <Ballroom />}
      <div class={`stage ${atTable ? "at-table" : ""}`}>
        <main>
          <Scene live={live} party={party} />
        </main>
        <Footer lost={live.status === "lost"} rehearsal={party.rehearsal} />
      </div>
    </>
  );
}

mount(<Tv />);
