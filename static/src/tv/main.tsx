/** The TV: it picks the scene, and frames it. */
import { isUnderWay, roundIds, roundOf } from "../games/masquerade/round";
import { Prologue } from "../games/masquerade/sound/prologue/scene";
import { Show } from "../games/masquerade/sound/show";
import { Lesson } from "../games/masquerade/tv/lesson";
import { RoundScene } from "../games/masquerade/tv/round";
import { Finale, ScoreScene } from "../games/masquerade/tv/score";
import { PastRound, Unmasking } from "../games/masquerade/tv/unmasking";
import { Boundary } from "../shared/boundary";
import { useLanguage, useOtherLanguage } from "../shared/language";
import { type Live, useLive } from "../shared/live";
import { mount, NotConnected } from "../shared/page";
import { Ballroom } from "../shared/tv/ballroom";
import { SecondLanguage } from "../shared/tv/headline";
import type { PartyView } from "../shared/wire";
import { namesOf } from "../shared/words";
import { TvTable } from "../tables/tv-table";
import type { GameView } from "../tables/view";
import { Door } from "./door";
import { Footer } from "./footer";
import { Interval } from "./interval";

function Scene({ live, party }: { live: Live; party: PartyView }) {
  const round = roundOf(live);
  const { scene, step, table } = party.tv;
  const nameOf = namesOf(party);
  // The round's view arrives just after the party's, and the door must not flash up in between.
  if (party.round && !round) return null;
  if (round && isUnderWay(round))
    return <RoundScene key={round.id} round={round} party={party} lost={live.status !== "connected"} />;
  if (scene === "prologue") return <Prologue party={party} />;
  if (scene === "lesson") return <Lesson step={step} />;
  if (scene === "score") return <ScoreScene live={live} />;
  if (scene === "finale") return <Finale live={live} name={party.name} />;
  if (scene === "interval") return <Interval tv={party.tv} lost={live.status !== "connected"} />;
  if (scene === "table" && table) {
    if (roundIds(party).includes(table)) return <PastRound key={table} id={table} nameOf={nameOf} />;
    const view = live.tables[table] as GameView | undefined;
    // A rematch's view, too, arrives just after the party's.
    if (party.room.some(({ id }) => id === table)) return view ? <TvTable key={table} view={view} /> : null;
  }
  if (scene === "auto" && round?.public.phase === "unmasked")
    return <Unmasking ball={round.public} nameOf={nameOf} live={live} />;
  return <Door party={party} abandoned={scene === "auto" && round !== null} />;
}

function Tv() {
  const live = useLive();
  const { party } = live;
  useLanguage(party?.language);
  const second = useOtherLanguage(party?.second_language ?? null);
  if (!party || live.status === "gone") return <NotConnected status={live.status} />;
  const atTable = party.tv.scene === "table" && party.room.some(({ id }) => id === party.tv.table);
  return (
    <>
      {!atTable && <Ballroom />}
      <div class={`stage ${atTable ? "at-table" : ""}`}>
        <main>
          <Boundary>
            <SecondLanguage.Provider value={second}>
              <Scene live={live} party={party} />
            </SecondLanguage.Provider>
          </Boundary>
        </main>
        <Footer lost={live.status === "lost"} party={party} />
      </div>
      <Show live={live} party={party} kind="tv" />
    </>
  );
}

mount(<Tv />);
